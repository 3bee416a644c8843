#pragma once

#include <vector>

#include "common/map/board.h"

namespace vedette {

/// A river area with the sea on two sides of it, and no river above it, is a ferry across a strait.
/// It plays as a river. This returns the area at which it lands on each shore, or nothing for any
/// other area.
std::vector<Area> ferry_landings(const Board& board, Area area);

inline bool is_ferry(const Board& board, Area area) {
  return !ferry_landings(board, area).empty();
}

}  // namespace vedette
