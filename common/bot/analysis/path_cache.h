#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "common/army/forces.h"
#include "common/bot/analysis/reach_map.h"
#include "common/map/board.h"

namespace vedette::bot {

/// Caches searches of the map, since a decision mostly needs the same ones as the decision before.
class PathCache {
 public:
  /// Starts a decision. References into the cache last until the next one starts.
  void begin_decision(const Board& board);

  /// Returns the movement points from each area to `goal`.
  const PerArea<int>& points_to(Area goal);
  /// Returns the movement points from each area to the nearest goal, avoiding the `closed` areas.
  const PerArea<int>& points_to(std::vector<Area> goals, std::vector<Area> closed);
  const ReachMap& reach_of(const Formation& formation, std::vector<Area> obstacles);

 private:
  /// The inputs that a cached ReachMap depends on.
  struct ReachKey {
    Area from;
    Area paying_for;
    int paid;
    std::vector<Area> obstacles;

    bool operator==(const ReachKey&) const = default;
  };

  const Board* board_ = nullptr;
  std::shared_ptr<const AreaGraph> graph_;
  std::map<Area, PerArea<int>> to_one_;
  std::map<std::pair<std::vector<Area>, std::vector<Area>>, PerArea<int>> to_many_;
  /// The key is the formation's name.
  std::map<std::string, std::pair<ReachKey, ReachMap>> reaches_;
};

}  // namespace vedette::bot
