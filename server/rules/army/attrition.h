#pragma once

#include <set>

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Weakens the formations that are out of supply, taking each SP from the unit that is then
/// strongest (campaign rule 12). The `engaged` formations, by number, are spared, since their
/// battles have been drawn up.
void suffer_attrition(RuleContext& context, Side side, const std::set<int>& engaged);

}  // namespace vedette::rules
