#pragma once

#include "common/bot/analysis/decision_context.h"
#include "common/bot/analysis/run_plan.h"
#include "common/bot/level.h"

namespace vedette::bot {

/// Returns the easy level's plan for the coming run, or else the normal level's.
RunPlan greedy_plan(const DecisionContext& context, const BotOptions& options);

}  // namespace vedette::bot
