#include "server/rules/context/spotting.h"

#include <set>

#include "common/reports/fact_traits.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/fog.h"
#include "server/rules/state/army_changes.h"
#include "common/map/relations.h"

namespace vedette::rules {
namespace {

/// A secret deployment stays secret until play begins.
bool are_armies_in_sight(const wire::Rules& rules, const Position& position) {
  return is_map_open(rules) && (position.has_begun || rules.deployment() == wire::Rules::FIXED);
}

/// Leaves out whatever only the watching side has learned by scouting.
wire::Sighting public_part_of(const wire::Rules& rules, wire::Sighting sighting) {
  sighting.clear_card();
  if (!has_no_fog(rules)) {
    sighting.clear_detail();
  }
  return sighting;
}

wire::Sighting stack_in_sight(const wire::Rules& rules, const Position& position, Side side,
                              Area area) {
  wire::Sighting stack = sight(position, side, area,
                               has_no_fog(rules) ? SightingDetail::kTroops : SightingDetail::kHeld);
  stack.clear_card();
  stack.mutable_in_sight()->set_side(side);
  stack.mutable_in_sight()->set_formations(count_at(position.armies[side], area));
  return stack;
}

/// Every rival is told of the same stacks, so the sightings of one stand for all.
const Repeated<wire::Sighting>& last_seen_of(const Position& position, Side side) {
  return position.armies[rivals_of(position.sides, side).front()].sightings();
}

std::set<Area> areas_that_may_differ(const Position& position, Side side, const wire::Fact& cause) {
  if (cause.has_moved()) {
    return {cause.moved().from(), cause.moved().to()};
  }
  std::set<Area> areas;
  if (traits_of(cause).dirty_scope != DirtyScope::kPositions) {
    for (const Formation& formation : position.armies[side].formations()) {
      areas.insert(formation.area());
    }
    for (const wire::Sighting& seen : last_seen_of(position, side)) {
      areas.insert(seen.area());
    }
  }
  return areas;
}

wire::Moved move_as_seen(const wire::Rules& rules, wire::Moved move) {
  move.clear_earns_free_point();
  if (!has_no_fog(rules)) {
    move.clear_formation();
    move.clear_cause();
  }
  return move;
}

wire::Spotted change_in(const wire::Rules& rules, const Position& position, Side side,
                        const wire::Fact& cause) {
  wire::Spotted spotted;
  spotted.set_side(side);
  for (const Area area : areas_that_may_differ(position, side, cause)) {
    const wire::Sighting* seen =
        find_by(last_seen_of(position, side), &wire::Sighting::area, area);
    const bool was_held = seen != nullptr && seen->in_sight().side() == side;
    wire::Sighting stack = stack_in_sight(rules, position, side, area);
    if (stack.in_sight().formations() == 0) {
      if (was_held) {
        spotted.add_vacated(area);
      }
    } else if (!was_held || !same(public_part_of(rules, *seen), stack)) {
      *spotted.add_stacks() = std::move(stack);
    }
  }
  if (cause.has_moved()) {
    *spotted.mutable_move() = move_as_seen(rules, cause.moved());
  }
  return spotted;
}

}  // namespace

std::vector<wire::Fact> changes_in_sight(const Board& board, const Position& position,
                                         const wire::Fact& cause) {
  std::vector<wire::Fact> changes;
  if (!are_armies_in_sight(board.rules(), position)) {
    return changes;
  }
  for (const Side side : board.sides()) {
    if (wire::Spotted spotted = change_in(board.rules(), position, side, cause);
        !spotted.stacks().empty() || !spotted.vacated().empty()) {
      *changes.emplace_back().mutable_spotted() = std::move(spotted);
    }
  }
  return changes;
}

Repeated<wire::Sighting> public_sightings(const Board& board, const Position& position) {
  Repeated<wire::Sighting> stacks;
  for (const Side side : board.sides()) {
    for (const wire::Sighting& seen : position.armies[side].sightings()) {
      if (seen.has_in_sight()) {
        *stacks.Add() = public_part_of(board.rules(), seen);
      }
    }
  }
  sort_by_area(stacks);
  return stacks;
}

}  // namespace vedette::rules
