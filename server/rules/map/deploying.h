#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

/// Rule 6.
namespace vedette::rules {

/// Raises both armies, at their fixed places or at random legal ones.
void raise_armies(Play& play, const journal::Scenario& scenario);

Verdict place(Play& play, Side side, const wire::Place& order);
Verdict transfer(Play& play, Side side, const wire::Transfer& order);
Verdict declare_ready(Play& play, Side side, const wire::Ready& order);

/// Play begins once both sides are ready.
Progress await_deployment(Play& play);

}  // namespace vedette::rules
