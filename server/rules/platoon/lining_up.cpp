#include "server/rules/platoon/lining_up.h"

#include <algorithm>

#include "common/base/words.h"
#include "common/battle/lineups.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/terms/repeated.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/position.h"

namespace vedette::rules {
namespace {
bool is_due_to_muster(const Play& play, const Battle& battle) {
  const bool card_ended =
      play.position().between_cards || battle.card() < play.table().card_number();
  const auto owes_choice = [&](const std::string& name) {
    return awaits_player(platoon_in(play.position(), name));
  };
  return card_ended && !battle.has_settlement() && !any_of(platoons_of(battle), owes_choice);
}

void muster_platoons(Play& play, const Battle& battle) {
  for (const std::string& name : platoons_of(battle)) {
    if (const Platoon& platoon = platoon_in(play.position(), name); !platoon.mustered()) {
      wire::Chapter deed;
      deed.mutable_muster()->set_number(platoon.musters() + 1);
      deed.mutable_muster()->set_battle(battle.number());
      write_chapter(play, name, deed);
    }
  }
}

/// Only what the enemy will see on the table.
wire::Lineup lineup_of(const Platoon& platoon, Side side) {
  wire::Lineup lineup;
  lineup.set_platoon(platoon.name());
  lineup.set_side(side);
  for (const Item& item : platoon.items()) {
    if (is_fielded(item)) {
      Item& shown = *lineup.add_items() = make_item(item.name(), item.kind(), item.class_());
      if (item.has_men()) {
        shown.set_men(item.men());
      }
    }
  }
  return lineup;
}

Battle with_platoons_as_they_are(const Play& play, Battle battle) {
  for (Repeated<wire::Troops>* force : {battle.mutable_attackers(), battle.mutable_defenders()}) {
    for (wire::Troops& troops : *force) {
      *troops.mutable_units() = platoon_troops(play, troops.formation()).units();
    }
  }
  battle.clear_lineups();
  const Strings names = platoons_of(battle);
  battle.set_mustered(std::ranges::all_of(names,
                                          [&](const std::string& name) {
                                            const Platoon& platoon =
                                                platoon_in(play.position(), name);
                                            return platoon.mustered() && !platoon.has_question();
                                          }) &&
                      (battle.mustered() || is_due_to_muster(play, battle)));
  if (battle.mustered()) {
    for (const std::string& name : names) {
      *battle.add_lineups() = lineup_of(platoon_in(play.position(), name), side_in(battle, name));
    }
  }
  return battle;
}
void line_up(Play& play, const Battle& battle) {
  if (is_due_to_muster(play, battle)) {
    muster_platoons(play, battle);
  }
  Battle lined_up = with_platoons_as_they_are(play, battle);
  if (same(lined_up, battle)) {
    return;
  }
  // What was said of other forces no longer holds, but the umpire's dice need no roster.
  lined_up.clear_offer();
  lined_up.clear_dispute();
  if (battle.settlement().has_result() || !(lined_up.mustered() || moves_map_only(battle))) {
    lined_up.clear_settlement();
  }
  play.emit(facts::lined_up(std::move(lined_up)));
}

}  // namespace

void line_up_battles(Play& play) {
  for (const Battle& battle : Battles{play.position().battles}) {
    line_up(play, battle);
  }
}

void line_up_fixtures(Play& play) {
  for (const Battle& battle : Battles{play.position().battles}) {
    if (!play.has_had_its_ration()) {
      line_up(play, battle);
    }
  }
}

wire::Troops platoon_troops(const Play& play, const std::string& platoon) {
  wire::Troops troops;
  troops.set_formation(platoon);
  *troops.mutable_units() = units_of(play.board().setting().platoons().sp(),
                                     platoon_in(play.position(), platoon).items());
  return troops;
}

}  // namespace vedette::rules
