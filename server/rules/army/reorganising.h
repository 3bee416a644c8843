#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions carry out a side's orders to reorganise (rule 6 and campaign rules 5 to 7).

MaybeRefusal transfer(RuleContext& context, const Actor& actor, const wire::Transfer& order);
MaybeRefusal detach(RuleContext& context, const Actor& actor, const wire::Detach& order);
MaybeRefusal merge(RuleContext& context, const Actor& actor, const wire::Merge& order);
MaybeRefusal rename(RuleContext& context, const Actor& actor, const wire::Rename& order);

}  // namespace vedette::rules
