#pragma once

#include <optional>

#include "common/orders/outlook.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// What costs no point and is worth doing before a step: drawing replacements, and merging a
/// remnant into a formation beside it. Empty once there is no more.
std::optional<wire::Order> upkeep_order(const Outlook& outlook);

}  // namespace vedette::bot
