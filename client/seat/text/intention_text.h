#pragma once

#include <string>

#include "common/orders/route_planner.h"

namespace vedette::client {

/// Says why a formation is not getting on with its march, as in "is pinned facing C2". Returns
/// nothing if it is getting on, or has no march.
std::string hindrance_phrase(const SideKnowledge& knowledge, const Formation& formation,
                             RoutePlanner& routes);

/// Warns that an open battle will halt the next run before it is half played, or returns nothing.
std::string short_run_sentence(const SideKnowledge& knowledge);

}  // namespace vedette::client
