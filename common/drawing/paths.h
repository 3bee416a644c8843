#pragma once

#include <span>

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// These functions write the data of SVG paths.

/// Returns the middle of the area, such as "140 60".
std::string centre_of(const Board& board, Area area);
/// Returns an empty path if there are no corners.
Html polygon_path(std::span<const Point> corners);
Html line_path(Point from, Point to);
/// Returns a path element, or nothing if the path is empty.
Html path_element(std::string_view classes, const Html& path);

}  // namespace vedette
