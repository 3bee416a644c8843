#pragma once

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// Draws the map's roads, links, ferries and barriers.
Html ways_svg(const Board& board);

}  // namespace vedette
