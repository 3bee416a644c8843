#pragma once

#include <optional>

#include "common/bot/analysis/decision_context.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// Returns the hard level's line of retreat for a defender in the battle that has none yet. It
/// falls back into an open town if it can, and otherwise towards its friends and out of danger.
std::optional<wire::Retreat> next_retreat(const DecisionContext& context, const Battle& battle);

}  // namespace vedette::bot
