#pragma once

#include "server/rules/platoon/ledger.h"

namespace vedette::rules {

/// Platoon rules 4, 6 and 8: the rolls before a game.
void muster(Ledger& ledger, int number);

}  // namespace vedette::rules
