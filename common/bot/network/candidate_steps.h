#pragma once

#include <optional>
#include <vector>

#include "common/bot/analysis/decision_context.h"
#include "common/bot/network/features.h"
#include "common/orders/steps.h"

namespace vedette::bot {

/// The steps that a side could take now, with the features by which the network chooses one.
struct CandidateSteps {
  Observation observation;
  /// The step for each of the observation's options. The option that ends the card has none.
  std::vector<std::optional<Step>> steps;
};

CandidateSteps candidate_steps(const DecisionContext& context);

}  // namespace vedette::bot
