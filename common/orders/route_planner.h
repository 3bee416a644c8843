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

/// The areas that a route should avoid, in rising order.
using Obstacles = std::vector<Area>;

/// Returns the areas that battles lock or a peace closes, and those with a sighting for which
/// `shunned` is true.
Obstacles obstacles_known(const SideKnowledge& knowledge,
                          const std::function<bool(const wire::Sighting&)>& shunned);
/// Returns the areas that battles lock, and all those with a sighting.
Obstacles obstacles_known(const SideKnowledge& knowledge);

/// Finds routes for one side from what that side knows, and so reveals nothing. It caches the
/// distances that it has lately worked out.
class RoutePlanner {
 public:
  /// Returns a cheapest route through the stops, without its starting area. The route avoids
  /// obstacles if it can.
  std::vector<Area> route_through(const SideKnowledge& knowledge, const Formation& formation,
                                  std::span<const Area> stops, const Obstacles& obstacles);

  /// Returns the neighbours that bring the formation nearer to its next stop: the cheapest first,
  /// and then the one most in line.
  std::vector<Area> next_areas(const SideKnowledge& knowledge, const Formation& formation,
                               const Obstacles& obstacles);

  /// Returns the next step of automatic marching, which is legal. Of the formations that can step
  /// now, it goes to the one with the highest priority, or else with furthest to go.
  std::optional<Step> next_step(const SideKnowledge& knowledge);

 private:
  /// The cached cost from a formation's area to its next stop. It is valid until the formation
  /// moves.
  struct Leg {
    Area from = wire::NO_AREA;
    Area goal = wire::NO_AREA;
    int points = 0;
  };

  /// Empties the caches if the map has changed or they have grown too large.
  void drop_stale_caches(const SideKnowledge& knowledge);
  const PerArea<int>& points_to(const Board& board, Area from, Area goal, Obstacles obstacles);
  const PerArea<int>& distances(const Board& board, Area goal, const Obstacles& obstacles);

  std::shared_ptr<const AreaGraph> graph_;
  std::map<std::pair<Area, Obstacles>, PerArea<int>> distances_;
  /// The legs are indexed like the army's formations.
  std::vector<Leg> legs_;
  Obstacles obstacles_of_legs_;
};

}  // namespace vedette
