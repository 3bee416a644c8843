#pragma once

#include <string>

#include "common/realm/resources.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions write the lines of a side's accounts (realm rule 1).

wire::ResourceChanged account_line(Side side, const wire::Sum& change,
                                   wire::ResourceChanged::Cause cause,
                                   const std::string& note = "");
/// Makes the change, as far as the limit allows, and works out the line's total.
void enter_in_account(RuleContext& context, wire::ResourceChanged line);

}  // namespace vedette::rules
