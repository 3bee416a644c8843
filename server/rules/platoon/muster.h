#pragma once

#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// Platoon rules 4, 6 and 8: the rolls before a game.
void muster(RosterEditor& editor, int number);

}  // namespace vedette::rules
