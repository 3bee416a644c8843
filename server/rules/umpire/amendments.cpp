#include "server/rules/umpire/amendments.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "common/battle/lineups.h"
#include "common/orders/duties.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/battle/retreats.h"
#include "server/rules/map/occupation.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/position.h"
#include "server/rules/umpire/amended_strengths.h"
#include "server/rules/umpire/combatants.h"
#include "server/rules/umpire/corrections.h"

namespace vedette::rules {
namespace {

/// Whether later play depends on where it is.
bool has_gone_on(const Play& play, const ClosedBattle& closed, const Combatant& combatant) {
  const Formation* now = find_numbered(play, combatant.side, combatant.number);
  if (now == nullptr) {
    return !play.position().rolls[combatant.side].pages().contains(combatant.number);
  }
  const auto fought_later = [&](const ClosedBattle& other) {
    return other.battle.number() > closed.battle.number() && !is_fixture(other.battle) &&
           any_of(other.fielded, [&](const ClosedBattle::Fielded& one) {
             return one.side == combatant.side && one.number == combatant.number;
           });
  };
  return now->status() == Formation::ENGAGED ||
         now->area() != after_battle(closed, combatant).area() ||
         any_of(play.position().closed_battles, fought_later);
}

/// The rest are under the names that they have now.
Battle without_those_gone_on(const Play& play, const ClosedBattle& closed) {
  Battle battle = closed.battle;
  battle.clear_attackers();
  battle.clear_defenders();
  for (const Combatant& combatant : combatants_of(closed)) {
    if (!has_gone_on(play, closed, combatant)) {
      (*mutable_force_of(battle, combatant.side).Add() = combatant.troops)
          .set_formation(play.position().rolls[combatant.side].page(combatant.number).formation);
    }
  }
  return battle;
}

/// The attackers go first, to make room for the defenders.
void take_back_moves(Play& play, const ClosedBattle& closed, const Battle& unmoved) {
  for (const Side side : {unmoved.attacker(), enemy_of(unmoved.attacker())}) {
    for (const wire::Troops& troops : force_of(unmoved, side)) {
      const Formation* now = find_formation(play.army(side), troops.formation());
      if (now != nullptr && now->area() != troops.area() &&
          is_allowed(check_vacancy(play, side, troops.area()))) {
        relocate(play, side, troops.formation(), troops.area(), wire::Moved::RULING);
      }
    }
  }
  for (const ClosedBattle::Capture& capture : closed.captures) {
    if (town_owner(play, capture.town) == capture.by &&
        count_at(play.army(capture.by), capture.town) == 0) {
      play.emit(facts::town_changed(capture.town, capture.from));
    }
  }
}

/// Whether the two results would have left the same formations in the same places.
bool same_aftermath(const ClosedBattle& closed, const wire::Result& result) {
  const auto same_fate = [&](const Combatant& one) {
    return troops_left(closed.result, one.side, one.troops).units().empty() ==
           troops_left(result, one.side, one.troops).units().empty();
  };
  const wire::Outcome attacker_wins = win_for(closed.battle.attacker());
  return (result.winner() == attacker_wins) == (closed.result.winner() == attacker_wins) &&
         std::ranges::all_of(combatants_of(closed), same_fate);
}

/// A mistyped result may be what ended the campaign. An ending by choice stands.
Verdict check_may_reopen(const wire::Table& table) {
  if (table.ending().cause() != wire::Ending::RESIGNATION &&
      table.ending().cause() != wire::Ending::RULING) {
    return kAllowed;
  }
  return refuse(Refusal::WRONG_PHASE,
                "The campaign was ended by choice. Only a rewind reopens it.");
}

/// A result with no winner voids the battle. `old` is a copy, since the original will change.
Verdict replace_result(Play& play, const ClosedBattle& old, const wire::Result& result) {
  if (auto refusal = check_may_reopen(play.table())) {
    return refusal;
  }
  const bool redone = !is_fixture(old.battle) && !same_aftermath(old, result);
  const Battle unmoved = without_those_gone_on(play, old);
  play.emit(facts::amended(result, redone));
  if (play.table().has_ending()) {
    play.emit(facts::reopened());
  }
  if (redone) {
    take_back_moves(play, old, unmoved);
  }
  if (is_platoon_battle(old.battle)) {
    revise_game(play, old.battle, result);
  } else {
    amend_strengths(play, old);
  }
  if (redone && result.winner() == win_for(old.battle.attacker())) {
    yield_ground(play, unmoved);
  }
  return kAllowed;
}

}  // namespace

Verdict amend(Play& play, const umpire::Amend& ruling) {
  const int number = ruling.result().battle();
  if (find_battle(play.position().battles, number) != nullptr) {
    return refuse(Refusal::WRONG_PHASE,
                  R"(Battle {0} is still open. Settle it with "result {0} send".)", number);
  }
  const ClosedBattle* closed = find_closed(play.position(), number);
  if (closed == nullptr) {
    return refuse_unknown_battle(play.position(), number);
  }
  if (auto refusal = check_draft(closed->battle, ruling.result())) {
    return refusal;
  }
  const wire::Result result = merge_results(closed->battle, {}, ruling.result());
  if (auto refusal = check_result(closed->battle, result)) {
    return refusal;
  }
  if (result.SerializeAsString() == closed->result.SerializeAsString()) {
    return refuse(
        Refusal::NOTHING_TO_DO,
        R"(That is the result as it stands. Draft a change first, with "result {0} winner" or "result {0} {1}".)",
        number, is_platoon_battle(closed->battle) ? "lost" : "sp");
  }
  return replace_result(play, ClosedBattle{*closed}, result);
}

Verdict void_result(Play& play, const umpire::Void& ruling) {
  if (const ClosedBattle* closed = find_closed(play.position(), ruling.battle())) {
    if (closed->result.winner() == wire::UNDECIDED) {
      return refuse(Refusal::NOTHING_TO_DO, "Battle {} is already void.", ruling.battle());
    }
    wire::Result none;
    none.set_battle(ruling.battle());
    return replace_result(play, ClosedBattle{*closed}, none);
  }
  const Battle* open = find_battle(play.position().battles, ruling.battle());
  if (open == nullptr) {
    return refuse_unknown_battle(play.position(), ruling.battle());
  }
  if (auto refusal = check_not_over(play.table())) {
    return refusal;
  }
  if (open->has_settlement()) {
    reset_battle(play, *open);
  } else {
    play.emit(facts::called_off(ruling.battle()));
  }
  return kAllowed;
}

}  // namespace vedette::rules
