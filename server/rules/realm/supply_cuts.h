#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Marks the formations whose supply the enemy lies across (realm rule 17). This is done only as a
/// turn begins, so that a side cannot find the enemy by trying its supply.
void trace_supply(RuleContext& context, Side side);

}  // namespace vedette::rules
