#pragma once

#include "common/protocol/refusal.h"
#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Carries out what a platoon's player decides. The caller has checked who may decide it.
MaybeRefusal give_platoon_order(RuleContext& context, const wire::PlatoonOrder& order);

}  // namespace vedette::rules
