#pragma once

#include <optional>

#include "common/bot/analysis/brief.h"
#include "common/bot/level.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// The first that is allowed, unless it would take the giver's last unit.
std::optional<wire::Transfer> first_transfer(const SideKnowledge& knowledge, const Formation& giver,
                                             const Formation& taker);

/// The next transfer or placing, and in the end "ready".
wire::Order deployment_order(const Brief& brief, const Character& character);

}  // namespace vedette::bot
