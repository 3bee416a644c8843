#pragma once

#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// Makes the rolls before a game (platoon rules 4, 6 and 8).
void muster(RosterEditor& editor, int number);

}  // namespace vedette::rules
