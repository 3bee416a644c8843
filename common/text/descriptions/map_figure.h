#pragma once

#include <functional>
#include <string>

#include "common/base/words.h"
#include "common/map/board.h"

namespace vedette {

/// Draws the map in plain text, with a few characters of ASCII for each area. A wide grid comes in
/// bands of columns. Too many places for a diagram give no lines at all.
Strings map_figure(const Board& board, const std::function<std::string(Area)>& symbols_for);

}  // namespace vedette
