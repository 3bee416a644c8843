#include "server/rules/platoon/lining_up.h"

#include <algorithm>

#include "common/base/words.h"
#include "common/battle/lineups.h"
#include "common/platoon/items.h"
#include "common/platoon/platoons.h"
#include "common/protocol/repeated.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/position.h"

namespace vedette::rules {
namespace {
bool is_due_to_muster(const RuleContext& context, const Battle& battle) {
  const bool card_ended =
      context.position().between_cards || battle.card() < context.table().card_number();
  const auto owes_choice = [&](const std::string& name) {
    return awaits_player(platoon_in(context.position(), name));
  };
  return card_ended && !battle.has_settlement() && !any_of(platoons_of(battle), owes_choice);
}

void muster_platoons(RuleContext& context, const Battle& battle) {
  for (const std::string& name : platoons_of(battle)) {
    if (const Platoon& platoon = platoon_in(context.position(), name); !platoon.mustered()) {
      wire::Chapter action;
      action.mutable_muster()->set_number(platoon.musters() + 1);
      action.mutable_muster()->set_battle(battle.number());
      perform_action(context, name, action);
    }
  }
}

/// Returns only what the enemy will see on the table.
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

Battle with_platoons_as_they_are(const RuleContext& context, Battle battle) {
  for (Repeated<wire::Troops>* force : {battle.mutable_attackers(), battle.mutable_defenders()}) {
    for (wire::Troops& troops : *force) {
      *troops.mutable_units() = platoon_troops(context, troops.formation()).units();
    }
  }
  battle.clear_lineups();
  const Strings names = platoons_of(battle);
  battle.set_mustered(std::ranges::all_of(names,
                                          [&](const std::string& name) {
                                            const Platoon& platoon =
                                                platoon_in(context.position(), name);
                                            return platoon.mustered() && !platoon.has_question();
                                          }) &&
                      (battle.mustered() || is_due_to_muster(context, battle)));
  if (battle.mustered()) {
    for (const std::string& name : names) {
      *battle.add_lineups() =
          lineup_of(platoon_in(context.position(), name), side_in(battle, name));
    }
  }
  return battle;
}
void line_up(RuleContext& context, const Battle& battle) {
  if (is_due_to_muster(context, battle)) {
    muster_platoons(context, battle);
  }
  Battle lined_up = with_platoons_as_they_are(context, battle);
  if (same(lined_up, battle)) {
    return;
  }
  // A result for other forces no longer holds, but the umpire's dice need no roster.
  lined_up.clear_offer();
  lined_up.clear_dispute();
  if (battle.settlement().has_result() || !(lined_up.mustered() || moves_map_only(battle))) {
    lined_up.clear_settlement();
  }
  context.emit(facts::lined_up(std::move(lined_up)));
}

}  // namespace

void line_up_battles(RuleContext& context) {
  for (const Battle& battle : Battles{context.position().battles}) {
    line_up(context, battle);
  }
}

void line_up_fixtures(RuleContext& context) {
  for (const Battle& battle : Battles{context.position().battles}) {
    if (!context.is_budget_spent()) {
      line_up(context, battle);
    }
  }
}

wire::Troops platoon_troops(const RuleContext& context, const std::string& platoon) {
  wire::Troops troops;
  troops.set_formation(platoon);
  *troops.mutable_units() = units_of(context.board().setting().platoons().sp(),
                                     platoon_in(context.position(), platoon).items());
  return troops;
}

}  // namespace vedette::rules
