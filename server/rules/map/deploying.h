#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play.h"

/// Rule 6.
namespace vedette::rules {

/// Raises both armies, at their fixed places or at random legal ones.
void raise_armies(Play& play, const journal::Scenario& scenario);

Verdict place(Play& play, Side side, const wire::Place& order);
Verdict transfer(Play& play, Side side, const wire::Transfer& order);
Verdict check_nonce(const wire::Ready& order);
Verdict declare_ready(Play& play, Side side, const wire::Ready& order);

void begin_play(Play& play, bool by_umpire);

}  // namespace vedette::rules
