#pragma once

#include <string_view>
#include <vector>

#include "client/screen/keys.h"
#include "common/map/board.h"

namespace vedette::screen {

/// These keys ring "d", in the order of the bearings. The map shows them, so they work on any
/// keyboard.
inline constexpr std::u32string_view kRingKeys = U"wersfxcv";

/// The key that steps into an area.
struct StepKey {
  Key key;
  Area area;
};

/// Returns a key for each neighbour, and for whatever else touches the area.
std::vector<StepKey> keys_around(const Board& board, Area area);
/// Returns where an arrow takes the cursor, or NO_AREA if there is nothing that way.
Area next_area(const Board& board, Area from, Point way);

}  // namespace vedette::screen
