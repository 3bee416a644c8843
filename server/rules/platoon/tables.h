#pragma once

#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// These functions roll on a faction's tables (platoon rules 1, 2, 6 and 17).

/// Rolls on table 2 if that is the purpose, and otherwise on table 1.
void roll_on_table(RosterEditor& editor, wire::Roll::Purpose purpose, int occasion);
/// Rolls on both tables for a new platoon. `occasion` is the battle that the last platoon was
/// sacked after, or 0.
void draw_up(RosterEditor& editor, int occasion);

}  // namespace vedette::rules
