#pragma once

#include <string>
#include <string_view>

#include "common/map/board.h"
#include "common/text/html.h"

namespace vedette {

/// The side of an area, in the drawing's units.
inline constexpr int kAreaSize = 40;

/// Around the map, for the names of its columns and rows.
inline constexpr int kMapMargin = 22;

struct MapPoint {
  int x;
  int y;
};

MapPoint middle_of(const Board& board, Area area);
/// The corner that is opposite 0, 0.
MapPoint extent_of(const Board& board);
/// "140 60": the middle of the area.
std::string centre_of(const Board& board, Area area);
/// The terrain and the frame, to go in an SVG element that has the style of map.css.
Html ground_svg(const Board& board);
/// That element, with `overlay` in a group whose id is "pieces", and then the towns' names.
Html map_svg(const Board& board, const Html& overlay);

}  // namespace vedette
