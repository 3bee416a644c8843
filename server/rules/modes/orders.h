#pragma once

#include <string>

#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Carries out an order, or refuses it and emits nothing. Call `run_automatic_steps` next.
MaybeRefusal give_order(RuleContext& context, const Actor& actor, const wire::Order& order);

}  // namespace vedette::rules
