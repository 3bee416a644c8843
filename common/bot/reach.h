#pragma once

#include <cstdint>
#include <span>

#include "common/map/board.h"

namespace vedette::bot {

/// How far each area is from one, and which first steps lead there soonest.
class Reach {
 public:
  /// A way may end at one of the `obstacles`, and does not pass through.
  Reach(const Board& board, Area from, std::span<const Area> obstacles);

  /// kUnreachable if there is no way.
  int steps_to(Area area) const { return ways_[area].steps; }
  /// `first` is next to the area that this was measured from.
  bool leads_to(Area first, Area goal) const {
    return (ways_[first].openings & ways_[goal].openings) != 0;
  }

 private:
  struct Way {
    int steps = kUnreachable;
    /// A bit for each first step.
    std::uint8_t openings = 0;
    bool is_dead_end = false;
  };

  PerArea<Way> ways_;
};

}  // namespace vedette::bot
