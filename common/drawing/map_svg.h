#pragma once

#include <string>
#include <string_view>

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// Around the map, for the names of its columns and rows.
inline constexpr int kMapMargin = 22;

/// All that never changes, to go in an SVG element that has the style of map.css. `picture` is the
/// address of the map's picture, which a script may fill in later.
Html ground_svg(const Board& board, std::string_view picture = "");
/// That element, with `overlay` in a group whose id is "pieces", and then the towns' names.
Html map_svg(const Board& board, const Html& overlay, std::string_view picture);

/// An address that holds the whole file, for a page that stands alone. Empty if there is none.
std::string inline_picture(const Board& board, std::string_view file);

}  // namespace vedette
