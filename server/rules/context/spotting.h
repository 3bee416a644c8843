#pragma once

#include <vector>

#include "server/rules/state/position.h"

/// Where the fog is less than full, these functions keep the enemy and the public in sight of each
/// side's stacks.
namespace vedette::rules {

/// Returns a fact for each side whose stacks are no longer as they are seen. `cause` has just been
/// applied.
std::vector<wire::Fact> changes_in_sight(const Board& board, const Position& position,
                                         const wire::Fact& cause);

/// Returns both sides' stacks as the public sees them, in reading order.
Repeated<wire::Sighting> public_sightings(const Board& board, const Position& position);

}  // namespace vedette::rules
