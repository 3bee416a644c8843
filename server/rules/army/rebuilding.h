#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rules 10 and 11: gives the formation up to `sp`, each to the unit that is then furthest
/// below its starting SP, or the first on the roll among equals.
void rebuild(Play& play, Side side, const Formation& formation, int sp,
             wire::StrengthChanged::Cause cause);

}  // namespace vedette::rules
