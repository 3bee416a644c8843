#pragma once

#include <vector>

#include "common/map/board.h"
#include "common/platoon/platoons.h"
#include "common/realm/resources.h"
#include "common/realm/tags.h"
#include "proto/wire/view.pb.h"

/// These functions read a view, whichever audience it belongs to.
namespace vedette {

/// Returns a side's own army, every army when the fog is lifted, and none for the public.
std::vector<const wire::Army*> known_armies(const wire::View& view);
/// Returns an empty army if the view does not hold that side's.
const wire::Army& known_army(const wire::View& view, Side side);
/// Returns no sightings when the fog is lifted.
const Repeated<wire::Sighting>& known_sightings(const wire::View& view);
Side side_sighted(const wire::View& view, const wire::Sighting& sighting);

/// Returns the side that a player of every side commands now, unless they name another.
Side side_to_move(const Board& board, const wire::Table& table);
/// Returns the umpire's view with that side's army as its own, so that orders can be given from it.
wire::View commanding(wire::View truth, Side side);

Side known_owner(const Board& board, const wire::View& view, const wire::Town& town);
/// Returns the command that took the town, or else the one that it began with if it is still its
/// side's. The name is empty if the view knows of neither.
std::string known_holder(const Board& board, const wire::View& view, const wire::Town& town);
/// Returns all of the side's resources if the view holds its army, and otherwise the public ones.
const Sums& known_resources(const wire::View& view, Side side);
Tags known_tags(const wire::View& view, const wire::Town& town);
/// Returns the siege that the view knows the town to be under, or null.
const wire::Siege* known_siege(const wire::View& view, Area town);
/// Returns every platoon whose roster the view holds.
std::vector<const Platoon*> known_platoons(const wire::View& view);
/// Returns null if the view does not hold the platoon's roster.
const Platoon* known_platoon(const wire::View& view, std::string_view name);

/// Returns the side that a seat reports the battle for: its own, or in a ladder its platoon's.
Side reporting_side(const wire::View& view, std::string_view platoon, int battle);
/// Returns the side's draft of a battle's result, or the umpire's for NO_SIDE. Returns null if
/// there is none.
const wire::Result* find_draft(const wire::View& view, Side side, int battle);

/// Returns whether the campaign's sequel has a seat waiting for this one.
bool has_next_season(const wire::Table& table, const wire::Seat& seat);

}  // namespace vedette
