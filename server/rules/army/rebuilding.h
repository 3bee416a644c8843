#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Gives the formation up to `sp`, each to the unit that is then furthest below its starting SP, or
/// the first in the register among equals (campaign rules 10 and 11).
void rebuild(RuleContext& context, Side side, const Formation& formation, int sp,
             wire::StrengthChanged::Cause cause);

/// Returns the troops that `rebuild` would leave the formation with.
wire::Troops rebuilt(const RuleContext& context, Side side, const Formation& formation, int sp);

}  // namespace vedette::rules
