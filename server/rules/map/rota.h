#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions share a side's cards among its commands (campaign rule 3).

/// Gives the card to the next command in the rota, unless the one that has it can still use it.
AutoStepResult give_card_by_rota(RuleContext& context);

/// Records that the command does no more on this card.
void pass(RuleContext& context, Side side, const std::string& command);

}  // namespace vedette::rules
