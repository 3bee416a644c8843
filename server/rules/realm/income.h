#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Pays the side its towns' yields, and then charges its upkeep (realm rules 2 and 3). `battles_of`
/// says which formations are engaged.
void settle_accounts(RuleContext& context, Side side, const Position& battles_of);

}  // namespace vedette::rules
