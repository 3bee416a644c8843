#pragma once

#include "common/bot/analysis/decision_context.h"
#include "common/bot/level.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// Returns the bot's next order for the coming run, and the seal once they have all been given.
wire::Order written_order(const DecisionContext& context, const BotOptions& options);

}  // namespace vedette::bot
