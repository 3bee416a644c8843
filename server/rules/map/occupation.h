#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/army/forces.h"
#include "server/rules/context/rule_context.h"

/// These functions apply what follows whenever a formation enters or leaves an area, for any
/// reason.
namespace vedette::rules {

void relocate(RuleContext& context, Side side, const Formation& formation, Area to,
              wire::Moved::Cause cause);
/// Puts a formation that has been waiting off the map into the area.
void bring_on(RuleContext& context, Side side, const Formation& awaited, Area area);

/// Sets a formation's units. The formation is raised if it is new, and removed if it has no units.
/// `details` holds what a correction adds to the fact.
void set_troops(RuleContext& context, Side side, const wire::Troops& troops,
                wire::TroopsSet details = {});
/// Sets the strength of a formation that an amendment has recounted, which may raise or remove it.
void set_strength_record(RuleContext& context, const wire::Recounted& record);
/// Removes a formation that the battle has cost its side. `troops` says where it stood.
void destroy(RuleContext& context, const Battle& battle, Side side, const wire::Troops& troops,
             bool trapped);

/// Frees the rivals that the area had pinned, once the side has left it (rule 16).
void after_leaving(RuleContext& context, Side side, Area area);

/// Captures the area's town, if it has one that is nobody's or an enemy's (rule 25).
void take_any_town(RuleContext& context, Side side, Area area);
/// Tells the side whose the town is, unless it knows.
void reveal_owner(RuleContext& context, Side side, Area town);

/// Returns the owner of the area's town if it is at peace with the side, or NO_SIDE.
Side owner_at_peace(const RuleContext& context, Side side, Area area);

Side town_owner(const RuleContext& context, Area town);
/// Returns the towns that the side does not believe to be its own.
std::vector<Area> towns_lacked(const RuleContext& context, Side side);

/// Frees every formation of the side that has that status towards the area.
void free_all(RuleContext& context, Side side, Formation::Status status, Area area,
              wire::Freed::Cause cause);

/// Checks against the truth that the area has room for one more of the side: no rival, no lock, no
/// town that a peace closes and no full stack. A garrison needs no room in a stack.
MaybeRefusal check_vacancy(const RuleContext& context, Side side, Area area,
                           bool is_garrison = false);

/// Returns the area with room that is nearest to any of `wanted` and is not `shunned`, or NO_AREA
/// if the whole map is full.
Area nearest_vacancy(const RuleContext& context, Side side, std::span<const Area> wanted,
                     std::span<const Area> shunned = {});

}  // namespace vedette::rules
