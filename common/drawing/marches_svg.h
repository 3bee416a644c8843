#pragma once

#include <span>

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// Draws a march through two or more areas as an arrow, whose head stops short of the last one's
/// counter.
Html march_arrow(const Board& board, Side side, std::span<const Area> way);

}  // namespace vedette
