#pragma once

#include <vector>

#include "common/map/board.h"
#include "common/platoon/platoons.h"
#include "proto/wire/view.pb.h"

/// Reading a view, whoever it belongs to.
namespace vedette {

/// A side's own; both when the fog is lifted; none for the public.
std::vector<const wire::Army*> known_armies(const wire::View& view);
/// An empty army if the view does not hold that side's.
const wire::Army& known_army(const wire::View& view, Side side);
/// None when the fog is lifted.
const Repeated<wire::Sighting>& known_sightings(const wire::View& view);
Side known_owner(const Board& board, const wire::View& view, const wire::Town& town);
/// Every platoon whose roster the view holds.
std::vector<const Platoon*> known_platoons(const wire::View& view);
/// Null if the view does not hold its roster.
const Platoon* known_platoon(const wire::View& view, std::string_view name);

/// The side that a seat reports the battle for: its own, or in a ladder its platoon's.
Side reporting_side(const wire::View& view, std::string_view platoon, int battle);
/// The side's draft of a battle's result, or with no side the umpire's. Null if there is none.
const wire::Result* find_draft(const wire::View& view, Side side, int battle);

/// Whether the seat has one waiting for it in the campaign's sequel.
bool has_next_season(const wire::Table& table, const wire::Seat& seat);

}  // namespace vedette
