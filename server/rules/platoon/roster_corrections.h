#pragma once

#include "common/protocol/refusal.h"
#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// Applies the umpire's change to a roster. If it is refused, nothing has changed.
MaybeRefusal correct_roster(RosterEditor& editor, const wire::Correction& correction);

/// Renames a line for its own player. The tables still know the line by its old name.
MaybeRefusal rename_own_line(RosterEditor& editor, const wire::Renaming& renaming);

}  // namespace vedette::rules
