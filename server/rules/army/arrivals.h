#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Brings on the formations that are due (campaign rule 9). One for which the whole map is too full
/// waits for the next turn.
void bring_on_arrivals(RuleContext& context, Side side, int turn);

}  // namespace vedette::rules
