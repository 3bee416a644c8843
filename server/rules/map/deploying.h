#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

/// These functions carry out deployment (rule 6).
namespace vedette::rules {

/// Briefs and raises both armies, in their given areas or in random legal ones.
void raise_armies(Play& context, const journal::Scenario& scenario);

MaybeRefusal place(Play& context, const Actor& actor, const wire::Place& order);

MaybeRefusal declare_ready(Play& context, const Actor& actor, const wire::Ready& order);

/// Begins play once both sides are ready.
AutoStepResult await_deployment(Play& context);

}  // namespace vedette::rules
