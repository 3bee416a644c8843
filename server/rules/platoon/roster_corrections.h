#pragma once

#include "common/terms/refusal.h"
#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// The umpire's change to a roster. If it is refused, nothing has changed.
MaybeRefusal correct_roster(RosterEditor& editor, const wire::Correction& correction);

/// A player's own. The tables still know the line by the name that it had.
MaybeRefusal rename_own_line(RosterEditor& editor, const wire::Renaming& renaming);

}  // namespace vedette::rules
