#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 10.

/// The formation has lost `sp` in a battle, which an earlier result put at `sp_before`.
void count_stragglers(Play& play, Side side, const Formation& formation, int sp, int sp_before = 0);

/// One that is engaged waits for the next turn. One that is out of supply never sees them again.
void recover_stragglers(Play& play, Side side);

}  // namespace vedette::rules
