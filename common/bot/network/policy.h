#pragma once

#include <cstddef>
#include <functional>
#include <span>

#include "common/bot/analysis/decision_context.h"
#include "common/bot/analysis/run_plan.h"
#include "common/bot/network/candidate_steps.h"

namespace vedette::bot {

/// Chooses one of an observation's options, by its index. Only training supplies a policy. If it is
/// empty, the hard level takes the option that the trained network scores highest.
using Policy = std::function<std::size_t(const Observation&)>;

/// Returns what the hard level does next on its card, which may be one of the `detachments`.
CardAction hard_action(const DecisionContext& context, std::span<const wire::Detach> detachments,
                       const Policy& policy);

/// Returns the hard level's plan for the coming run, which may be one of the `detachments`. The
/// `advice` is the normal level's plan.
RunPlan hard_plan(const DecisionContext& context, RunPlan advice,
                  std::span<const wire::Detach> detachments, const Policy& policy);

}  // namespace vedette::bot
