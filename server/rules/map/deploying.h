#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

/// These functions carry out deployment (rule 6).
namespace vedette::rules {

/// Briefs and raises the armies, in their given areas or in random legal ones.
void raise_armies(RuleContext& context, const journal::Scenario& scenario);

MaybeRefusal place(RuleContext& context, const Actor& actor, const wire::Place& order);

MaybeRefusal declare_ready(RuleContext& context, const Actor& actor, const wire::Ready& order);

/// Begins play once every side is ready.
AutoStepResult await_deployment(RuleContext& context);

}  // namespace vedette::rules
