#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Draws replacements from the side's pool (campaign rule 11).
MaybeRefusal draw_replacements(RuleContext& context, const Actor& actor,
                               const wire::Replace& order);

/// Pays for the replacements and gives them to the formation, once the draft has been checked.
void take_replacements(RuleContext& context, Side side, const Formation& formation, int sp);

}  // namespace vedette::rules
