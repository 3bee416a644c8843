#pragma once

#include <string>
#include <string_view>

#include "common/game/board.h"

namespace vedette::publish {

/// The side of an area, in the drawing's units.
inline constexpr int kAreaSize = 40;

/// "140 60": the middle of the area.
std::string centre_of(Area area);
/// The ground and the towns' names, with `overlay` on top in a group whose id is "pieces".
std::string map_svg(const Board& board, std::string_view overlay);

}  // namespace vedette::publish
