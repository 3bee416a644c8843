#pragma once

#include <optional>

#include "common/bot/analysis/decision_context.h"
#include "common/bot/level.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// Returns the first transfer of a unit that the rules allow, but never of the giver's last unit.
std::optional<wire::Transfer> first_transfer(const SideKnowledge& knowledge, const Formation& giver,
                                             const Formation& taker);

/// Returns the next transfer or placement of the deployment, and "ready" when there is none left.
wire::Order deployment_order(const DecisionContext& context, const BotOptions& options);

}  // namespace vedette::bot
