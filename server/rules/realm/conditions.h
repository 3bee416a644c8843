#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions change card points and step costs until the turn ends (realm rule 8).

/// Adds an entry's changes to those that hold. Its card points are for these sides, and its step
/// costs for all.
void change_conditions(RuleContext& context, Sides sides, const wire::Consequences& consequences);
void end_conditions(RuleContext& context);

}  // namespace vedette::rules
