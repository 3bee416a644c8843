#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Waits for the card's side, or takes a step for it, or ends the card (rules 12 and 15).
AutoStepResult spend_card(RuleContext& context);
/// Ends the card for a side. A single command only passes.
MaybeRefusal end_card_early(RuleContext& context, const Actor& actor);

}  // namespace vedette::rules
