#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

/// Rule 6.
namespace vedette::rules {

/// Briefs and raises both armies, at their given places or at random legal ones.
void raise_armies(Play& play, const journal::Scenario& scenario);

MaybeRefusal place(Play& play, const Actor& actor, const wire::Place& order);

MaybeRefusal declare_ready(Play& play, const Actor& actor, const wire::Ready& order);

/// Play begins once both sides are ready.
Progress await_deployment(Play& play);

}  // namespace vedette::rules
