#pragma once

#include <span>

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// Pieces of SVG's paths.

/// "140 60": the middle of the area.
std::string centre_of(const Board& board, Area area);
/// Empty if there are no corners.
Html polygon_path(std::span<const Point> corners);
Html line_path(Point from, Point to);
/// Nothing if the path is empty.
Html path_element(std::string_view classes, const Html& path);

}  // namespace vedette
