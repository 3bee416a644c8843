#pragma once

#include <vector>

#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

/// These functions say what a side may do before the first card (rule 6).
namespace vedette {

/// Returns the areas on or next to the side's own towns, in reading order. Areas that two sides
/// could claim go to neither, unless one has its town there: two secret placements must never
/// collide.
std::vector<Area> deployment_zone(const Board& board, Side side);
MaybeRefusal check_in_zone(const Board& board, Side side, Area area);

/// Returns the commands that the army still waits for (campaign rule 2). A command with nothing to
/// deploy holds nobody up.
Strings unready_commands(const wire::Setting& setting, const wire::Army& army);

MaybeRefusal check_ready(const SideKnowledge& knowledge);
/// Checks that the side may place its formations now.
MaybeRefusal check_may_deploy(const SideKnowledge& knowledge);
bool may_deploy(const SideKnowledge& knowledge);
MaybeRefusal check_place(const SideKnowledge& knowledge, const wire::Place& place);

/// Returns whether the side places this formation of the scenario. It does not place garrisons or
/// later arrivals.
inline bool deploys(const wire::Troops& troops) {
  return !troops.garrison() && !troops.has_arrives();
}

}  // namespace vedette
