#pragma once

#include <string>
#include <string_view>

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// This margin around the map holds the names of its columns and rows.
inline constexpr int kMapMargin = 22;

/// Draws the parts of the map that never change, for an SVG element that has the style of map.css.
/// `picture` is the address of the map's picture, which a script may fill in later.
Html ground_svg(const Board& board, std::string_view picture = "");
/// Returns a whole SVG element: the ground and `overlay`, in groups whose ids are "ground" and
/// "pieces", and then the towns' names.
Html map_svg(const Board& board, const Html& overlay, std::string_view picture);
/// Returns a whole SVG element that shows one part of the map. `ground` may refer to another map's.
Html map_detail_svg(const Board& board, const Html& ground, const Html& overlay, Rect frame);

/// Returns a data URL that holds the whole picture, for a page that stands alone. It is empty if
/// there is no picture.
std::string inline_picture(const Board& board, std::string_view file);

}  // namespace vedette
