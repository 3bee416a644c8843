#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Returns whether the cards must stop once this one has ended (rule 22).
bool must_halt(const RuleContext& context);

/// Stops the cards, and keeps them stopped until every battle has a result.
AutoStepResult halt_for_battles(RuleContext& context);

}  // namespace vedette::rules
