#pragma once

#include <map>
#include <memory>
#include <span>
#include <string>
#include <utility>
#include <vector>

#include "common/army/forces.h"
#include "common/bot/analysis/reach.h"
#include "common/map/board.h"

namespace vedette::bot {

/// Remembers searches of the map, since most of a decision's were made for the one before.
class Atlas {
 public:
  /// Before each decision. What the atlas gives out lasts until the next.
  void open(const Board& board);

  const PerArea<int>& points_to(Area goal);
  /// To the nearest goal, and through none of the `closed` areas.
  const PerArea<int>& points_to(std::vector<Area> goals, std::vector<Area> closed);
  const Reach& reach_of(const Formation& formation, std::vector<Area> obstacles);

 private:
  struct Survey {
    Area from;
    Area paying_for;
    int paid;
    std::vector<Area> obstacles;

    bool operator==(const Survey&) const = default;
  };

  const Board* board_ = nullptr;
  std::shared_ptr<const Network> network_;
  std::map<Area, PerArea<int>> to_one_;
  std::map<std::pair<std::vector<Area>, std::vector<Area>>, PerArea<int>> to_many_;
  /// By formation.
  std::map<std::string, std::pair<Survey, Reach>> reaches_;
};

}  // namespace vedette::bot
