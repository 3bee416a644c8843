#pragma once

#include "common/bot/analysis/brief.h"
#include "common/bot/level.h"
#include "proto/wire/order.pb.h"

namespace vedette::bot {

/// The next of its orders for the coming run, and when they are all written, the seal.
wire::Order written_order(const Brief& brief, const Character& character);

}  // namespace vedette::bot
