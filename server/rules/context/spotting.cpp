#include "server/rules/context/spotting.h"

#include <set>

#include "common/map/relations.h"
#include "common/reports/fact_traits.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/fog.h"

namespace vedette::rules {
namespace {

/// Somebody who has a side's stacks in sight.
struct Watcher {
  /// This is what has been seen so far.
  const Repeated<wire::Sighting>& known;
  bool sees_troops;
};

wire::Sighting stack_in_sight(const Board& board, const Position& position, Side side, Area area,
                              bool with_troops) {
  wire::Sighting stack = sight(board, position, side, area,
                               with_troops ? SightingDetail::kTroops : SightingDetail::kHeld);
  stack.clear_card();
  stack.mutable_in_sight()->set_side(side);
  stack.mutable_in_sight()->set_formations(count_at(position.armies[side], area));
  return stack;
}

std::set<Area> areas_that_may_differ(const wire::Army& army, const Watcher& watcher,
                                     const wire::Fact& cause) {
  if (cause.has_moved()) {
    return {cause.moved().from(), cause.moved().to()};
  }
  std::set<Area> areas;
  for (const Formation& formation : army.formations()) {
    areas.insert(formation.area());
  }
  for (const wire::Sighting& seen : watcher.known) {
    if (seen.in_sight().side() == army.side()) {
      areas.insert(seen.area());
    }
  }
  return areas;
}

wire::Moved move_as_seen(const Watcher& watcher, wire::Moved move) {
  move.clear_earns_free_point();
  if (!watcher.sees_troops) {
    move.clear_formation();
    move.clear_cause();
  }
  return move;
}

wire::Spotted change_in(const Board& board, const Position& position, Side side,
                        const Watcher& watcher, const wire::Fact& cause) {
  wire::Spotted spotted;
  spotted.set_side(side);
  for (const Area area : areas_that_may_differ(position.armies[side], watcher, cause)) {
    const wire::Sighting* seen = find_by(watcher.known, &wire::Sighting::area, area);
    const bool was_held = seen != nullptr && seen->in_sight().side() == side;
    wire::Sighting stack = stack_in_sight(board, position, side, area, watcher.sees_troops);
    if (stack.in_sight().formations() == 0) {
      if (was_held) {
        spotted.add_vacated(area);
      }
    } else if (!was_held || !same(*seen, stack)) {
      *spotted.add_stacks() = std::move(stack);
    }
  }
  if (cause.has_moved()) {
    *spotted.mutable_move() = move_as_seen(watcher, cause.moved());
  }
  return spotted;
}

bool may_change_stacks(const wire::Fact& cause, Side side) {
  return cause.has_moved() ? cause.moved().side() == side
                           : traits_of(cause).dirty_scope != DirtyScope::kPositions;
}

}  // namespace

std::vector<wire::Fact> changes_in_sight(const Board& board, const Position& position,
                                         const wire::Fact& cause) {
  std::vector<wire::Fact> changes;
  const auto add = [&changes](wire::Spotted spotted) {
    if (!spotted.stacks().empty() || !spotted.vacated().empty()) {
      *changes.emplace_back().mutable_spotted() = std::move(spotted);
    }
  };
  const wire::Rules& rules = board.rules();
  for (const Side side : position.sides) {
    // A secret deployment stays secret until play begins.
    if ((!position.has_begun && rules.deployment() != wire::Rules::FIXED) ||
        !may_change_stacks(cause, side)) {
      continue;
    }
    if (is_map_open(rules)) {
      add(change_in(board, position, side, {position.in_sight, has_no_fog(rules)}, cause));
    }
    for (const Side ally :
         has_no_fog(rules) ? std::vector<Side>{} : allies_of(position.table, side)) {
      wire::Spotted spotted =
          change_in(board, position, side, {position.armies[ally].sightings(), true}, cause);
      spotted.set_ally(ally);
      add(std::move(spotted));
    }
  }
  return changes;
}

bool sees_as_ally(const wire::Rules& rules, const wire::Table& table, Side watcher, Side side) {
  return !has_no_fog(rules) && are_allied(table, watcher, side);
}

bool has_watchers(const wire::Rules& rules, const wire::Table& table) {
  return is_map_open(rules) ||
         find_by(table.treaties(), &wire::Treaty::relation, wire::ALLIANCE) != nullptr;
}

}  // namespace vedette::rules
