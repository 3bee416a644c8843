#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "common/bot/analysis/decision_context.h"
#include "common/orders/steps.h"

namespace vedette::bot {

/// A legal step, with the value that the heuristic gives it.
struct ValuedStep {
  const Formation* formation;
  Step step;
  /// The step's effect on the side's chance of winning, for the point that it costs.
  double value;
};

/// Values the legal steps, formation by formation. In a large army, only the formations nearest to
/// the front are considered.
std::vector<ValuedStep> evaluate_steps(const DecisionContext& context);

/// Returns the normal level's step, or nothing if it is better to stand still.
std::optional<Step> normal_step(const DecisionContext& context, std::uint64_t seed);

}  // namespace vedette::bot
