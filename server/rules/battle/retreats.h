#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Records a defender's chosen line of retreat (campaign rule 15).
MaybeRefusal choose_retreat(RuleContext& context, const Actor& actor, const wire::Retreat& order);

/// Makes the defenders retreat and the attackers enter after an attacker's win (rule 24). Only
/// formations that still stand where the battle lists them take part.
void yield_ground(RuleContext& context, const Battle& battle);

}  // namespace vedette::rules
