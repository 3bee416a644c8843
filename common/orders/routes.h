#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <utility>
#include <vector>

#include "common/orders/side_knowledge.h"
#include "common/orders/steps.h"

namespace vedette {

/// Areas to be gone round, in rising order.
using Obstacles = std::vector<Area>;

/// Those that battles lock, and those where the enemy has been seen that are `shunned`.
Obstacles obstacles_known(const SideKnowledge& knowledge,
                          const std::function<bool(const wire::Sighting&)>& shunned);
/// With every sighting shunned.
Obstacles obstacles_known(const SideKnowledge& knowledge);

/// Finds one side's ways from what the side knows, and so can show it nothing. It keeps the
/// distances that it has lately worked out.
class Routes {
 public:
  /// A cheapest way through the stops, without its first area, that goes round obstacles if it can.
  std::vector<Area> route_through(const SideKnowledge& knowledge, const Formation& formation,
                                  std::span<const Area> stops, const Obstacles& obstacles);

  /// The neighbours that are nearer to its next stop on such a way: the cheapest first, and then
  /// the one most in line.
  std::vector<Area> ways_on(const SideKnowledge& knowledge, const Formation& formation,
                            const Obstacles& obstacles);

  /// For marching automatically: the next step of the formation that has first call on the points,
  /// or else furthest to go, among those that can take one now.
  std::optional<Step> next_step(const SideKnowledge& knowledge);

 private:
  /// What a formation has left of its march. It holds while the formation stays put.
  struct Leg {
    Area from = wire::NO_AREA;
    Area goal = wire::NO_AREA;
    int points = 0;
  };

  /// Forgets what no longer holds.
  void look_again(const SideKnowledge& knowledge);
  const PerArea<int>& points_to(const Board& board, Area from, Area goal, Obstacles obstacles);
  const PerArea<int>& distances(const Board& board, Area goal, const Obstacles& obstacles);

  std::shared_ptr<const Network> network_;
  std::map<std::pair<Area, Obstacles>, PerArea<int>> known_;
  /// By the formation's place in its army.
  std::vector<Leg> legs_;
  Obstacles obstacles_of_legs_;
};

}  // namespace vedette
