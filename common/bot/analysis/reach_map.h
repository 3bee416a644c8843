#pragma once

#include <cstdint>
#include <limits>
#include <span>

#include "common/army/forces.h"
#include "common/map/board.h"

namespace vedette::bot {

/// The movement points from one formation to each area, and the first steps of the shortest paths.
class ReachMap {
 public:
  /// A path may end at one of the `obstacles`, but may not pass through it.
  ReachMap(const Board& board, const Formation& formation, std::span<const Area> obstacles);

  /// Returns kUnreachable if there is no path.
  int points_to(Area area) const { return nodes_[area].points; }
  /// Returns the points that the path costs if its last step is an attack, which costs 1.
  int points_to_attack(Area area) const { return nodes_[area].points_to_attack; }
  /// Returns whether a shortest path to `goal` starts at `first`, a neighbour of the formation.
  bool leads_to(Area first, Area goal) const {
    return (nodes_[first].own_bit & nodes_[goal].first_steps) != 0;
  }

 private:
  /// A set of first steps, with one bit for each of the formation's neighbours.
  using StepMask = std::uint32_t;
  static_assert(std::numeric_limits<StepMask>::digits >= limits::kNeighbours);

  /// The search's results for one area.
  struct Node {
    int points = kUnreachable;
    int points_to_attack = kUnreachable;
    /// The first steps of the shortest paths to this area.
    StepMask first_steps = 0;
    /// This area's own bit if it is a neighbour of the formation, and otherwise 0.
    StepMask own_bit = 0;
    bool is_dead_end = false;
  };

  PerArea<Node> nodes_;
};

}  // namespace vedette::bot
