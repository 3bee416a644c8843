#pragma once

#include <string>
#include <vector>

#include "client/seat/state/displayed_view.h"
#include "common/orders/route_planner.h"

namespace vedette::client {

/// Lists what the seat can do now with one formation of the displayed army.
struct FormationOptions {
  struct LegalStep {
    Area area;
    bool is_attack;
    /// The cost is in points.
    int cost;
  };

  /// The seat can give it standing orders.
  bool takes_orders = false;
  bool can_march = false;
  std::vector<LegalStep> steps{};
  /// This sentence says why it cannot move or will not march. It is empty if nothing hinders it.
  std::string hindrance{};
  /// The route is the one that it would take in the next run, or else only the stops of its march.
  std::vector<Area> route{};
};

/// The formation belongs to `side`. One that the seat cannot order has only its route. `routes` is
/// a cache, which the formations of one army may share.
FormationOptions formation_options(const DisplayedView& displayed, Side side,
                                   const wire::Formation& formation, RoutePlanner& routes);

}  // namespace vedette::client
