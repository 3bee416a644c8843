#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// The standing orders that the bot means its formations to have for a run. A plan does not depend
/// on the orders that they have now, so the bot can give it one order at a time.
struct RunPlan {
  struct March {
    std::vector<Area> stops;
    wire::Stance stance = wire::STEADY;
  };

  /// The key is the formation's name. Any other formation stands still.
  std::map<std::string, March> marches{};
  /// The formations that have first call on the points, starting with the strongest call.
  Strings firsts{};
  /// A plan that has a detachment has nothing else, since the army must then be planned for again.
  std::optional<wire::Detach> detachment{};
};

/// Returns the formation's march in the plan, which has no stops if it is to stand still.
const RunPlan::March& march_in(const RunPlan& plan, const Formation& formation);

/// Returns the points that so many of the side's formations can expect in a run. An Ace moves only
/// those that have a march.
double points_in_run(const SideKnowledge& knowledge, std::size_t movers);

}  // namespace vedette::bot
