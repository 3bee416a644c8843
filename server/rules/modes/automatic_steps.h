#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Does all that happens automatically (jokers, forced advances, dice battles, further cards, the
/// end) until somebody has something to decide. It depends on the position alone, so it can follow
/// any order, ruling or rewind, or an earlier call. Returns false if it stopped because the work
/// budget was spent, and must then be called again before anything else is done.
bool run_automatic_steps(RuleContext& context);

}  // namespace vedette::rules
