#pragma once

#include <span>

#include "common/bot/analysis/run_plan.h"
#include "proto/wire/report.pb.h"

namespace vedette::bot {

/// Returns the next order that the plan calls for, and the seal once they have all been given.
wire::Order written_order(const SideKnowledge& knowledge, const RunPlan& plan);

/// Returns the latest report that could change a plan, as a standing order cannot.
const wire::Report& latest_news(std::span<const wire::Report> log);

}  // namespace vedette::bot
