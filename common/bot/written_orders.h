#pragma once

#include <span>

#include "common/bot/level.h"
#include "common/orders/outlook.h"
#include "proto/wire/order.pb.h"
#include "proto/wire/report.pb.h"

namespace vedette::bot {

/// The next of its orders for the coming run, and when they are all written, the seal.
wire::Order written_order(const Outlook& outlook, std::span<const wire::Report> log,
                          const Character& character);

}  // namespace vedette::bot
