#pragma once

#include <cstdint>
#include <optional>

#include "common/bot/analysis/brief.h"
#include "common/orders/steps.h"

namespace vedette::bot {

/// The easy level, which is also the baseline that the others are measured against. It attacks
/// unless it is outnumbered by a quarter, and otherwise moves whichever formation is nearest to a
/// town that the side lacks, going round what it could not attack.
std::optional<Step> plain_step(const Brief& brief, std::uint64_t seed);

}  // namespace vedette::bot
