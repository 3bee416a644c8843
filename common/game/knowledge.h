#pragma once

#include <vector>

#include "common/game/board.h"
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
/// This seat's draft of a battle's result, or null.
const wire::Result* find_draft(const wire::View& view, int battle);

}  // namespace vedette
