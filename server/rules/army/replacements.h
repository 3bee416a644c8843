#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Draws replacements from the side's pool (campaign rule 11).
MaybeRefusal draw_replacements(RuleContext& context, const Actor& actor,
                               const wire::Replace& order);

}  // namespace vedette::rules
