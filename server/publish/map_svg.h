#pragma once

#include <string>
#include <string_view>

#include "common/map/board.h"
#include "common/text/html.h"

namespace vedette::publish {

/// The side of an area, in the drawing's units.
inline constexpr int kAreaSize = 40;

/// "140 60": the middle of the area.
std::string centre_of(const Board& board, Area area);
/// The ground and the towns' names, with `overlay` on top in a group whose id is "pieces".
Html map_svg(const Board& board, const Html& overlay);

}  // namespace vedette::publish
