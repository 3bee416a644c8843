#pragma once

#include <cstdint>
#include <optional>

#include "common/bot/analysis/decision_context.h"
#include "common/orders/steps.h"

namespace vedette::bot {

/// Returns the easy level's step, which is the baseline that the other levels are measured against.
/// It attacks unless it is outnumbered by a quarter, and otherwise moves whichever formation is
/// nearest to a town that the side lacks, going round what it could not attack.
std::optional<Step> easy_step(const DecisionContext& context, std::uint64_t seed);

}  // namespace vedette::bot
