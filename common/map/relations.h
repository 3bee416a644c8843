#pragma once

#include <algorithm>
#include <iterator>
#include <vector>

#include "common/base/failure.h"
#include "common/map/board.h"
#include "proto/wire/view.pb.h"

/// These functions say how a campaign's sides stand to one another. A rival is any other side, and an enemy is a rival that may be attacked.
namespace vedette {

inline bool are_hostile(const wire::Table& /*table*/, Side one, Side other) {
  return is_side(one) && is_side(other) && one != other;
}

inline std::vector<Side> rivals_of(Sides sides, Side side) {
  std::vector<Side> rivals;
  std::ranges::remove_copy(sides, std::back_inserter(rivals), side);
  return rivals;
}

/// The campaign must have exactly two sides.
inline Side sole_rival_of(const Board& board, Side side) {
  ensure(board.sides().size() == kColours.size(), "the campaign has two sides");
  return other_colour(side);
}

}  // namespace vedette
