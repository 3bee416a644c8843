#pragma once

#include <vector>

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions apply an entry of an event table to one side's resources, troops and tags (realm
/// rules 7 and 9). They roll nothing, so an amendment can use them again.

/// Returns what `Befell::picked` could be, for an entry that has one target.
std::vector<int> candidates_for(const RuleContext& context, const wire::Befell& befell);
/// `battles_of` says which formations are engaged, and so are spared.
void apply_consequences(RuleContext& context, const wire::Befell& befell,
                        const Position& battles_of);

}  // namespace vedette::rules
