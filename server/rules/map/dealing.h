#pragma once

#include "server/rules/context/rule_context.h"

/// These functions turn and end cards, and roll for jokers (rules 7 to 12).
namespace vedette::rules {

AutoStepResult turn_card(RuleContext& context);
AutoStepResult roll_for_joker(RuleContext& context);
void end_card(RuleContext& context, bool by_order);

int packs_played(const RuleContext& context);

}  // namespace vedette::rules
