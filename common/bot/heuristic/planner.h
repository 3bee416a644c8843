#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/bot/analysis/brief.h"
#include "common/orders/steps.h"

namespace vedette::bot {

struct WeighedStep {
  const Formation* formation;
  Step step;
  /// What it does for the side's chances, for the point that it costs.
  double worth;
};

/// The legal steps, formation by formation. In a great army, only those of the foremost.
std::vector<WeighedStep> weigh_steps(const Brief& brief);

/// The best of them. Empty if it is better to stand still.
std::optional<Step> planned_step(const Brief& brief, std::uint64_t seed);

}  // namespace vedette::bot
