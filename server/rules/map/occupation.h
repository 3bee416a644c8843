#pragma once

#include <span>
#include <string>
#include <vector>

#include "common/army/forces.h"
#include "server/rules/play/play.h"

/// What follows whenever a formation comes to an area or leaves one, for whatever reason.
namespace vedette::rules {

void relocate(Play& play, Side side, const std::string& formation, Area to,
              wire::Moved::Cause cause);
/// For one that has been waiting off the map.
void bring_on(Play& play, Side side, const Formation& awaited, Area area);

/// Raises the formation if it is new, and removes it if it has no units. `details` has what a
/// correction adds to the fact.
void set_troops(Play& play, Side side, const wire::Troops& troops, wire::TroopsSet details = {});
/// Does the same for a formation that an amendment has recounted.
void set_books(Play& play, const wire::Recounted& books);
/// `troops` says where it stood.
void destroy(Play& play, Side side, const wire::Troops& troops, bool trapped);

Side town_owner(const Play& play, Area town);
/// The towns that the side does not believe to be its own.
std::vector<Area> towns_lacked(const Play& play, Side side);

/// Frees every formation of the side that has that status towards the area.
void free_all(Play& play, Side side, Formation::Status status, Area area, wire::Freed::Cause cause);

/// Whether the area, in truth, has room for one more of the side: no enemy, no lock, no full stack.
/// A garrison needs no room in a stack.
MaybeRefusal check_vacancy(const Play& play, Side side, Area area, bool is_garrison = false);

/// The area with room that is nearest to any of `wanted`, other than the `shunned`. NO_AREA if the
/// whole map is full.
Area nearest_vacancy(const Play& play, Side side, std::span<const Area> wanted,
                     std::span<const Area> shunned = {});

}  // namespace vedette::rules
