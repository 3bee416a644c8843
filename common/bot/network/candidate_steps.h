#pragma once

#include <span>
#include <variant>
#include <vector>

#include "common/bot/analysis/decision_context.h"
#include "common/bot/network/features.h"
#include "common/orders/steps.h"

namespace vedette::bot {

/// What a side does next on its card. With neither a step nor a detachment, it ends the card.
using CardAction = std::variant<std::monostate, Step, wire::Detach>;

/// The steps that a side could take now, with the features by which the network chooses one.
struct CandidateSteps {
  Observation observation;
  /// The action for each of the observation's options.
  std::vector<CardAction> actions;
};

CandidateSteps candidate_steps(const DecisionContext& context,
                               std::span<const wire::Detach> detachments);

}  // namespace vedette::bot
