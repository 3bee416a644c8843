#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "common/army/forces.h"
#include "common/map/board.h"

namespace vedette::bot {

/// How many points a formation is from each area, and which first steps lead there soonest.
class Reach {
 public:
  /// A way may end at one of the `obstacles`, and does not pass through.
  Reach(const Board& board, const Formation& formation, std::span<const Area> obstacles);

  /// kUnreachable if there is no way.
  int points_to(Area area) const { return trails_[area].points; }
  /// The same if the last step is an attack, which costs 1.
  int points_to_attack(Area area) const { return trails_[area].points_to_attack; }
  /// `first` is next to the formation.
  bool leads_to(Area first, Area goal) const {
    return (trails_[first].own_bit & trails_[goal].openings) != 0;
  }

 private:
  using Openings = std::uint32_t;
  static_assert(std::numeric_limits<Openings>::digits >= limits::kNeighbours);

  struct Trail {
    int points = kUnreachable;
    int points_to_attack = kUnreachable;
    /// A bit for each first step.
    Openings openings = 0;
    /// If it is a first step itself.
    Openings own_bit = 0;
    bool is_dead_end = false;
  };

  PerArea<Trail> trails_;
};

}  // namespace vedette::bot
