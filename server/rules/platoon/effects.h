#pragma once

#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// What a table's entry does to a roster. `entry` is the note of its roll.

/// For an effect whose dice and names are settled: `men` is a plain number.
void take_effect(RosterEditor& editor, const wire::Effect& effect, const wire::Note& entry);

}  // namespace vedette::rules
