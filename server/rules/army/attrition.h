#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 12. Each SP comes off the unit that is then strongest. A formation that is engaged
/// is spared, since its battle has been drawn up.
void suffer_attrition(Play& play, Side side);

}  // namespace vedette::rules
