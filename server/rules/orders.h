#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play.h"

namespace vedette::rules {

/// Carries out a side's order, or refuses it and emits nothing. `play_on` comes next.
Verdict give_order(Play& play, Side side, const wire::Order& order);

}  // namespace vedette::rules
