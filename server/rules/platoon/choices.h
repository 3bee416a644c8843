#pragma once

#include <string>

#include "common/terms/refusal.h"
#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// Platoon rules 5, 10 and 12: what a platoon's player decides. Each is refused, changing nothing,
/// unless it is owed.

MaybeRefusal take_reward(RosterEditor& editor, const wire::Reward& reward);
MaybeRefusal demote(RosterEditor& editor, const wire::Demotion& demotion);
MaybeRefusal choose_late(RosterEditor& editor, const wire::Lateness& lateness);
/// With one veteran section or none, there is nothing to choose.
void demote_if_forced(RosterEditor& editor);

/// An amendment can move a third defeat to before a game that has been played since. The section is
/// then the one that the owner picked before, or else the last listed.
void demote_if_overdue(RosterEditor& editor, const std::string& earlier_pick);

}  // namespace vedette::rules
