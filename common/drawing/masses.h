#pragma once

#include <functional>

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// Returns the path of a natural outline round each group of the areas that are wanted, such as a
/// coast or the edge of a forest. Squares that meet at a corner are one mass, unless a square
/// beside that corner `parts` them.
Html mass_path(const Board& board, const std::function<bool(Area)>& is_wanted,
               const std::function<bool(Area)>& parts = {});

}  // namespace vedette
