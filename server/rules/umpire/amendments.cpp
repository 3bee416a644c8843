#include "server/rules/umpire/amendments.h"

#include <algorithm>
#include <ranges>

#include "common/game/duties.h"
#include "server/rules/battle/aftermath.h"
#include "server/rules/battle/reporting.h"
#include "server/rules/map/occupation.h"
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

/// As `result` and the aftermath left it. It has no units if it was destroyed.
wire::Troops after_battle(const ClosedBattle& closed, const wire::Result& result,
                          const Combatant& combatant) {
  wire::Troops left = troops_left(result, combatant.side, combatant.troops);
  for (const ClosedBattle::Departure& departure : closed.departures) {
    if (departure.side != combatant.side || departure.formation != left.formation()) {
      continue;
    }
    if (departure.to != wire::NO_AREA) {
      left.set_area(departure.to);
    } else if (result.winner() == win_for(closed.battle.attacker())) {
      left.clear_units();
    }
  }
  return left;
}

bool is_as_left(const Play& play, const ClosedBattle& closed, const Combatant& combatant) {
  const wire::Troops left = after_battle(closed, closed.result, combatant);
  const Formation* now = find_formation(play.army(combatant.side), left.formation());
  if (now == nullptr) {
    return left.units().empty();
  }
  return now->status() != Formation::ENGAGED &&
         troops_of(*now).SerializeAsString() == left.SerializeAsString();
}

bool can_return(const Play& play, const Battle& battle, const Combatant& combatant) {
  const Area area = combatant.troops.area();
  const auto outsiders = [&](Side side) {
    return std::ranges::count_if(stack_at(play.army(side), area), [&](const Formation* formation) {
      return find_troops(battle, side, formation->name()) == nullptr;
    });
  };
  const auto& force = force_of(battle, combatant.side);
  const auto returning =
      std::count_if(force.begin(), force.end(),
                    [area](const wire::Troops& troops) { return troops.area() == area; });
  const auto room = area == battle.area() ? 0 : play.rules().stack_limit() - returning;
  // Two attackers may have shared an area, but nobody may have attacked it since.
  const bool besieged = find_by(play.position().battles, &Battle::area, area) != nullptr;
  return !besieged && outsiders(enemy_of(combatant.side)) == 0 && outsiders(combatant.side) <= room;
}

bool can_take_back(const Play& play, const ClosedBattle& closed) {
  return std::ranges::all_of(combatants_of(closed.battle), [&](const Combatant& combatant) {
    return is_as_left(play, closed, combatant) && can_return(play, closed.battle, combatant);
  });
}

/// Leaves the battle open again, as it was before its result.
void take_back(Play& play, const ClosedBattle& closed) {
  for (const auto& [side, troops] : combatants_of(closed.battle)) {
    const Formation* now = find_formation(play.army(side), troops.formation());
    if (now != nullptr && now->area() != troops.area()) {
      relocate(play, side, troops.formation(), troops.area(), wire::Moved::RULING);
    }
    if (now == nullptr || sp_of(now->units()) != sp_of(troops.units())) {
      set_troops(play, side, troops);
    }
  }
  for (const ClosedBattle::Capture& capture : closed.captures) {
    const bool held_since = count_at(play.army(capture.by), capture.town) > 0;
    if (town_owner(play, capture.town) == capture.by && !held_since) {
      change_town(play, capture.town, capture.from);
    }
  }
  reset_battle(play, closed.battle);
}

/// NO_AREA if the whole map is full.
Area nearest_vacancy(const Play& play, Side side, Area wanted) {
  const Grid<int> steps = play.board().distances(std::array{wanted});
  std::vector<Area> areas = play.board().passable_areas();
  std::ranges::stable_sort(areas, {}, [&](Area area) { return steps[area]; });
  const auto found =
      std::ranges::find_if(areas, [&](Area area) { return !check_vacancy(play, side, area); });
  return found == areas.end() ? wire::NO_AREA : *found;
}

int sp_in(const wire::Troops& troops, const wire::Unit& unit) {
  const wire::Unit* found = find_by(troops.units(), &wire::Unit::name, unit.name());
  return found == nullptr ? 0 : found->sp();
}

/// Each unit gains or loses the difference between the two results. One that this battle destroyed
/// can come back; one that was lost later stays lost.
void correct_forward(Play& play, const ClosedBattle& closed, const wire::Result& result,
                     const Combatant& combatant) {
  const wire::Troops was = after_battle(closed, closed.result, combatant);
  const wire::Troops should_be = after_battle(closed, result, combatant);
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
    troops.set_area(nearest_vacancy(play, combatant.side, was.area()));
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
  return result.winner() == closed.result.winner() &&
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

/// A result with no winner voids the battle. `closed` is a copy, since the original will go.
Verdict replace_result(Play& play, const ClosedBattle& closed, const wire::Result& result) {
  if (auto refusal = check_may_reopen(play.table())) {
    return refusal;
  }
  const bool forward = same_aftermath(closed, result) || !can_take_back(play, closed);
  wire::Fact fact;
  *fact.mutable_amended()->mutable_result() = result;
  fact.mutable_amended()->set_forward(forward);
  play.emit(fact);
  if (play.table().phase() == wire::Table::FINISHED) {
    fact.mutable_reopened();
    play.emit(fact);
  }
  if (forward) {
    for (const Combatant& combatant : combatants_of(closed.battle)) {
      correct_forward(play, closed, result, combatant);
    }
    return kAllowed;
  }
  take_back(play, closed);
  if (result.winner() != wire::UNDECIDED) {
    close_battle(play, result.battle(), result);
  }
  return kAllowed;
}

}  // namespace

Verdict amend(Play& play, const umpire::Amend& ruling) {
  if (find_battle(play.position().battles, ruling.battle()) != nullptr) {
    return refuse(Refusal::WRONG_PHASE,
                  R"(Battle {0} is still open. Settle it with "result {0} send".)",
                  ruling.battle());
  }
  const ClosedBattle* closed = find_closed(play.position(), ruling.battle());
  if (closed == nullptr) {
    return refuse_unknown_battle(play.position(), ruling.battle());
  }
  if (auto refusal = check_draft(closed->battle, ruling.changes())) {
    return refusal;
  }
  const wire::Result result =
      merge_results(closed->battle, amendment_draft(play.position(), *closed), ruling.changes());
  if (auto refusal = check_result(closed->battle, result)) {
    return refusal;
  }
  if (result.SerializeAsString() == closed->result.SerializeAsString()) {
    return refuse(
        Refusal::NOTHING_TO_DO,
        R"(That is the result as it stands. Draft a change with "result {0} winner ..." or "result {0} sp ..." first.)",
        ruling.battle());
  }
  return replace_result(play, ClosedBattle{*closed}, result);
}

Verdict void_result(Play& play, const umpire::Void& ruling) {
  if (const ClosedBattle* closed = find_closed(play.position(), ruling.battle())) {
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
    call_off(play, ruling.battle());
  }
  return kAllowed;
}

}  // namespace vedette::rules
