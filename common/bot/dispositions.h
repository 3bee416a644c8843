#pragma once

#include "common/bot/level.h"
#include "common/orders/outlook.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// The next transfer or placing, and in the end "ready".
wire::Order deployment_order(const Outlook& outlook, const Character& character);

}  // namespace vedette::bot
