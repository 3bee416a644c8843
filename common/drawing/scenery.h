#pragma once

#include <vector>

#include "common/formats/html.h"
#include "common/map/board.h"

/// These functions read a map's scenery in the drawing's units. Only a map of places has any.
namespace vedette {

std::vector<Point> scenery_points(const Board& board, const wire::Scenery& scenery);
std::vector<std::vector<Point>> scenery_lines(const Board& board, wire::Scenery::Kind kind);
/// Returns one path that has all the outlines of that kind.
Html scenery_outlines(const Board& board, wire::Scenery::Kind kind);

}  // namespace vedette
