#pragma once

#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// This file applies a table's entry to a roster. `entry` is the note of the entry's roll.

/// Applies an effect whose dice and names are settled, so that its `men` is a plain number.
void take_effect(RosterEditor& editor, const wire::Effect& effect, const wire::Note& entry);

}  // namespace vedette::rules
