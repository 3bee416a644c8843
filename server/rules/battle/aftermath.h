#pragma once

#include "common/battle/battles.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Closes one battle that is agreed or that dice settle automatically, between cards (rule 21).
AutoStepResult settle_next_battle(RuleContext& context);

}  // namespace vedette::rules
