#pragma once

#include <set>

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 12. Each SP comes off the unit that is then strongest. The `engaged` formations,
/// by number, are spared, since their battles have been drawn up.
void suffer_attrition(Play& play, Side side, const std::set<int>& engaged);

}  // namespace vedette::rules
