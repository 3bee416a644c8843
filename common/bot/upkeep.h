#pragma once

#include <optional>

#include "common/bot/level.h"
#include "common/orders/side_knowledge.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// What costs no point and is worth doing before a step: drawing replacements, merging a remnant
/// into a formation beside it, and at the hard level filling up the stronger of two. Empty once
/// there is no more.
std::optional<wire::Order> upkeep_order(const SideKnowledge& knowledge, Level level);

}  // namespace vedette::bot
