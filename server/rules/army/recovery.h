#pragma once

#include <set>

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 10.

/// The formation has survived a battle in which it lost that many SP.
void expect_stragglers(Play& play, Side side, const Formation& formation, int sp_lost);

/// The `engaged` formations, by number, wait for the next turn. One that is out of supply never
/// sees its stragglers again.
void recover_stragglers(Play& play, Side side, const std::set<int>& engaged);

}  // namespace vedette::rules
