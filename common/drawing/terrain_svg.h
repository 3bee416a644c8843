#pragma once

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// The ground, drawn from the areas' terrain. `frame` is the attributes of a rectangle that covers
/// the map.
Html terrain_svg(const Board& board, const Html& frame);
/// What goes over a picture, which shows the ground itself: a tint for what the rules make of it.
Html tints_svg(const Board& board);
/// The lines between squares, hexes or regions.
Html borders_svg(const Board& board, const Html& frame);

}  // namespace vedette
