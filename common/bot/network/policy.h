#pragma once

#include <cstddef>
#include <functional>
#include <optional>

#include "common/bot/analysis/decision_context.h"
#include "common/bot/network/features.h"
#include "common/orders/steps.h"

namespace vedette::bot {

/// Chooses one of an observation's options, by its index. Only training supplies a policy. If it is
/// empty, the hard level takes the option that the trained network scores highest.
using Policy = std::function<std::size_t(const Observation&)>;

/// Returns the hard level's step, or nothing if it is better to end the card.
std::optional<Step> hard_step(const DecisionContext& context, const Policy& policy);

}  // namespace vedette::bot
