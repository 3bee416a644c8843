#pragma once

#include <cstdint>
#include <vector>

#include "common/bot/heuristic/planning_context.h"

namespace vedette::bot {

/// A plan for several formations, or one, to attack an area together.
struct Assault {
  enum class Stage : std::uint8_t {
    /// The formations are still coming up, or are waiting for a card with a point for each.
    kGather,
    kScout,
    kStrike,
  };

  Area target = wire::NO_AREA;
  /// The formations that take part, with the strongest first.
  std::vector<const MobileFormation*> movers{};
  Stage stage = Stage::kGather;
  /// The assault's value for each movement point that it has yet to cost.
  double value = 0;
};

/// Returns the best assault on each enemy that is worth attacking, and on each battle that can
/// still be joined.
std::vector<Assault> plan_assaults(const PlanningContext& planning);

}  // namespace vedette::bot
