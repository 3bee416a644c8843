#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/modes/orders.h"

namespace vedette::rules {

/// Passes a side's order to the rule that handles it.
MaybeRefusal give_map_order(RuleContext& context, const Actor& actor, const wire::Order& order);
MaybeRefusal act_for_side(RuleContext& context, const umpire::ActFor& ruling);

}  // namespace vedette::rules
