#include "server/rules/umpire/amendments.h"

#include <algorithm>
#include <array>
#include <ranges>

#include "common/battle/lineups.h"
#include "common/orders/duties.h"
#include "server/rules/battle/aftermath.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/map/occupation.h"
#include "server/rules/platoon/careers.h"
#include "server/rules/state/position.h"
#include "server/rules/umpire/corrections.h"

namespace vedette::rules {
namespace {

/// One formation of a closed battle, as it was fielded.
struct Combatant {
  Side side;
  wire::Troops troops;
};

std::vector<Combatant> combatants_of(const Battle& battle) {
  std::vector<Combatant> all;
  for (const Side side : {battle.attacker(), enemy_of(battle.attacker())}) {
    for (const wire::Troops& troops : force_of(battle, side)) {
      all.push_back({side, troops});
    }
  }
  return all;
}

/// As the result and its aftermath left it. It has no units if it was destroyed.
wire::Troops after_battle(const ClosedBattle& closed, const Combatant& combatant) {
  wire::Troops left = troops_left(closed.result, combatant.side, combatant.troops);
  for (const ClosedBattle::Departure& departure : closed.departures) {
    if (departure.side != combatant.side || departure.formation != left.formation()) {
      continue;
    }
    if (departure.to == wire::NO_AREA) {
      left.clear_units();
    } else {
      left.set_area(departure.to);
    }
  }
  return left;
}

/// Whether later play depends on where it is.
bool has_gone_on(const Play& play, const ClosedBattle& closed, const Combatant& combatant) {
  const std::string& name = combatant.troops.formation();
  const Formation* now = find_formation(play.army(combatant.side), name);
  if (now == nullptr) {
    return false;
  }
  const auto fought_later = [&](const ClosedBattle& other) {
    return other.battle.number() > closed.battle.number() && !is_fixture(other.battle) &&
           find_troops(other.battle, combatant.side, name) != nullptr;
  };
  return now->status() == Formation::ENGAGED ||
         now->area() != after_battle(closed, combatant).area() ||
         any_of(play.position().closed_battles, fought_later);
}

Battle without_those_gone_on(const Play& play, const ClosedBattle& closed) {
  Battle battle = closed.battle;
  for (const Combatant& combatant : combatants_of(closed.battle)) {
    if (has_gone_on(play, closed, combatant)) {
      erase_by(combatant.side == battle.attacker() ? *battle.mutable_attackers()
                                                   : *battle.mutable_defenders(),
               &wire::Troops::formation, combatant.troops.formation());
    }
  }
  return battle;
}

/// The attackers go first, to make room for the defenders.
void take_back_moves(Play& play, const ClosedBattle& closed, const Battle& unmoved) {
  for (const auto& [side, troops] : combatants_of(unmoved)) {
    const Formation* now = find_formation(play.army(side), troops.formation());
    if (now != nullptr && now->area() != troops.area() &&
        is_allowed(check_vacancy(play, side, troops.area()))) {
      relocate(play, side, troops.formation(), troops.area(), wire::Moved::RULING);
    }
  }
  for (const ClosedBattle::Capture& capture : closed.captures) {
    if (town_owner(play, capture.town) == capture.by &&
        count_at(play.army(capture.by), capture.town) == 0) {
      play.emit(facts::town_changed(capture.town, capture.from));
    }
  }
}

int sp_in(const wire::Troops& troops, const wire::Unit& unit) {
  const wire::Unit* found = find_by(troops.units(), &wire::Unit::name, unit.name());
  return found == nullptr ? 0 : found->sp();
}

/// Each unit gains or loses the difference between the two results. One that this battle destroyed
/// can come back; one that was lost later stays lost.
void correct_strength(Play& play, const Combatant& combatant, const wire::Troops& was,
                      const wire::Troops& should_be) {
  const wire::Army& army = play.army(combatant.side);
  const Formation* now = find_formation(army, was.formation());
  if (now == nullptr && (!was.units().empty() || army.formations_size() >= limits::kFormations)) {
    return;
  }

  const wire::Troops before = now == nullptr ? was : troops_of(*now);
  wire::Troops troops = before;
  for (const wire::Unit& fielded : combatant.troops.units()) {
    const int change = sp_in(should_be, fielded) - sp_in(was, fielded);
    if (wire::Unit* unit = find_by(*troops.mutable_units(), &wire::Unit::name, fielded.name())) {
      unit->set_sp(std::clamp(unit->sp() + change, 0, limits::kUnitSp));
    } else if (sp_in(was, fielded) == 0 && troops.units_size() < limits::kUnits) {
      (*troops.add_units() = fielded).set_sp(change);
    }
  }
  erase_by(*troops.mutable_units(), &wire::Unit::sp, 0);
  if (troops.SerializeAsString() == before.SerializeAsString()) {
    return;
  }
  if (now == nullptr) {
    troops.set_area(nearest_vacancy(play, combatant.side, std::array{combatant.troops.area()}));
  }
  if (troops.area() != wire::NO_AREA) {
    correct_troops(play, combatant.side, troops);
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
         std::ranges::all_of(combatants_of(closed.battle), same_fate);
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
    for (const Combatant& combatant : combatants_of(old.battle)) {
      correct_strength(play, combatant, after_battle(old, combatant),
                       after_battle(*find_closed(play.position(), result.battle()), combatant));
    }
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
