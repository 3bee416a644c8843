#pragma once

#include <optional>
#include <vector>

#include "common/game/outlook.h"

namespace vedette {

/// Standing orders are planned from what the side knows, and so can show it nothing.

/// A shortest way, without its first area, that goes round sightings and battles if it can.
std::vector<Area> route_to(const Outlook& outlook, Area from, Area goal);
/// The next step of the formation that has furthest to go, among those that can take one now.
std::optional<Step> next_march_step(const Outlook& outlook);

}  // namespace vedette
