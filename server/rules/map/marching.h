#pragma once

#include "common/terms/verdict.h"
#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Standing orders.

Verdict order_march(Play& play, Side side, const wire::March& order);
Verdict set_marching(Play& play, Side side, const wire::AutoMarch& order);

/// Hands play back to a side that has met something, or has no march left.
Progress stop_marches(Play& play);
/// For a side that marches automatically and has a legal step: takes it, ends the card, or hands
/// play back.
void march_on(Play& play, Side side);

}  // namespace vedette::rules
