#pragma once

#include <map>
#include <memory>
#include <optional>
#include <utility>
#include <vector>

#include "common/orders/outlook.h"
#include "common/orders/steps.h"

namespace vedette {

/// Plans one side's standing orders from what the side knows, and so can show it nothing. It keeps
/// the distances to each goal for as long as the same things are in the way.
class Routes {
 public:
  /// A cheapest way, without its first area, that goes round sightings and battles if it can.
  std::vector<Area> route_to(const Outlook& outlook, const Formation& formation, Area goal);
  /// The next step of the formation that has furthest to go, among those that can take one now.
  std::optional<Step> next_step(const Outlook& outlook);

 private:
  /// What a formation has left of its march. It holds while the formation stays put.
  struct Leg {
    Area from = wire::NO_AREA;
    Area goal = wire::NO_AREA;
    int points = 0;
  };

  /// Forgets what no longer holds.
  void look_again(const Outlook& outlook);
  const PerArea<int>& points_to(const Board& board, Area from, Area goal);
  /// Going round every obstacle but `spared`, or with none through them all.
  const PerArea<int>& distances(const Board& board, Area goal, std::optional<Area> spared);

  /// In rising order.
  std::vector<Area> obstacles_;
  std::shared_ptr<const Network> network_;
  std::map<std::pair<Area, std::optional<Area>>, PerArea<int>> known_;
  /// By the formation's place in its army.
  std::vector<Leg> legs_;
};

}  // namespace vedette
