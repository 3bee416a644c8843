#include "server/rules/platoon/lining_up.h"

#include <algorithm>

#include "common/base/words.h"
#include "common/game/items.h"
#include "common/game/lineups.h"
#include "common/game/platoons.h"
#include "common/game/repeated.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/position.h"

namespace vedette::rules {
namespace {
bool is_due_to_muster(const Play& play, const Battle& battle) {
  const bool card_ended =
      play.position().between_cards || battle.card() < play.table().card_number();
  const auto owes_choice = [&](const std::string& name) {
    return !platoon_in(play.position(), name).owed().empty();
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
      *lineup.add_items() = make_item(item.name(), item.kind(), item.class_());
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
  const Lines names = platoons_of(battle);
  battle.set_mustered(std::ranges::all_of(names,
                                          [&](const std::string& name) {
                                            return platoon_in(play.position(), name).mustered();
                                          }) &&
                      (battle.mustered() || is_due_to_muster(play, battle)));
  if (battle.mustered()) {
    for (const std::string& name : names) {
      *battle.add_lineups() = lineup_of(platoon_in(play.position(), name), side_in(battle, name));
    }
  }
  return battle;
}
}  // namespace

void line_up_battles(Play& play) {
  if (!has_platoons(play.board())) {
    return;
  }
  for (const Battle& battle : Battles{play.position().battles}) {
    // A ladder's round is long work, and its fixtures have nothing to do with each other.
    if (is_ladder(play.board()) && play.has_had_its_ration()) {
      return;
    }
    if (is_due_to_muster(play, battle)) {
      muster_platoons(play, battle);
    }
    wire::Fact fact;
    Battle& lined_up = *fact.mutable_lined_up() = with_platoons_as_they_are(play, battle);
    if (same(lined_up, battle)) {
      continue;
    }
    // What was said of other forces no longer holds, but the umpire's dice need no roster.
    lined_up.clear_offer();
    lined_up.clear_dispute();
    if (battle.settlement().has_result() || !(lined_up.mustered() || moves_map_only(battle))) {
      lined_up.clear_settlement();
    }
    play.emit(fact);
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
