#pragma once

#include <string>

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions give and remove tags (realm rule 12).

/// Returns the tagging with the side that may know of it, which is the town's holder unless
/// everyone knows who that is.
wire::Tagging of_town(const RuleContext& context, wire::Tagging tagging, Area town);
/// Emits the tagging, unless it would change nothing. Returns whether it did.
bool change_tag(RuleContext& context, const wire::Tagging& tagging);

}  // namespace vedette::rules
