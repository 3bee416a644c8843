#pragma once

#include <set>

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions bring stragglers back after a battle (campaign rule 10).

/// Records the stragglers of a formation that has survived a battle in which it lost that many SP.
void expect_stragglers(RuleContext& context, Side side, const Formation& formation, int sp_lost);

/// Returns stragglers to their formations. The `engaged` ones, by number, wait for the next turn,
/// and one that is out of supply loses its stragglers for good.
void recover_stragglers(RuleContext& context, Side side, const std::set<int>& engaged);

}  // namespace vedette::rules
