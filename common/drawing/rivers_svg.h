#pragma once

#include <span>
#include <vector>

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// Returns the lines that a grid's rivers follow, each from a source down to the sea, the edge of
/// the map or the river that it joins. A river is carried over a gap of one area, such as a town.
std::vector<std::vector<Point>> river_courses(const Board& board);

/// Draws rivers that run along those lines, and widen as they go.
Html rivers_svg(std::span<const std::vector<Point>> courses);

}  // namespace vedette
