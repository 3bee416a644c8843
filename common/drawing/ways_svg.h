#pragma once

#include "common/map/board.h"
#include "common/text/html.h"

namespace vedette {

/// The map's links, roads and barriers.
Html ways_svg(const Board& board);

}  // namespace vedette
