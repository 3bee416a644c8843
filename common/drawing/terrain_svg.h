#pragma once

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// Draws the ground from the areas' terrain. `frame` holds the attributes of a rectangle that
/// covers the map.
Html terrain_svg(const Board& board, const Html& frame);
/// Draws a tint for each area's terrain, to go over a picture that shows the ground itself.
Html tints_svg(const Board& board);
/// Draws the lines between squares, hexes or regions.
Html borders_svg(const Board& board, const Html& frame);

}  // namespace vedette
