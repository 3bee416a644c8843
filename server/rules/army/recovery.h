#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 10.

/// How many of that many SP lost in a battle come back.
int stragglers_among(const wire::Rules& rules, int sp_lost);

/// So many more are to come back to the formation, or below 0 fewer.
void expect_stragglers(Play& play, Side side, const Formation& formation, int sp);

/// One that is engaged waits for the next turn. One that is out of supply never sees them again.
void recover_stragglers(Play& play, Side side);

}  // namespace vedette::rules
