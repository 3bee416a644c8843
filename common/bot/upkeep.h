#pragma once

#include <optional>

#include "common/bot/level.h"
#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// Returns an order that costs no point and is worth giving before a step, or nothing if none is
/// left. It draws replacements, merges a remnant into a formation in its area, or at the hard level
/// fills up the stronger of two formations.
std::optional<wire::Order> upkeep_order(const SideKnowledge& knowledge, Level level);

}  // namespace vedette::bot
