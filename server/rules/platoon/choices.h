#pragma once

#include <string>

#include "common/protocol/refusal.h"
#include "server/rules/platoon/roster_editor.h"

namespace vedette::rules {

/// These functions apply a player's choices (platoon rules 5, 10 and 12). Each refuses, and changes
/// nothing, unless the choice is owed.

MaybeRefusal take_reward(RosterEditor& editor, const wire::Reward& reward);
MaybeRefusal demote(RosterEditor& editor, const wire::Demotion& demotion);
MaybeRefusal choose_late(RosterEditor& editor, const wire::Lateness& lateness);
/// Makes an owed demotion if the platoon has one veteran section or none, since there is then
/// nothing to choose.
void demote_if_forced(RosterEditor& editor);

/// Makes a demotion that an amendment has moved to before a game that was played since. It takes
/// the section that the owner picked before, or else the last listed.
void demote_if_overdue(RosterEditor& editor, const std::string& earlier_pick);

}  // namespace vedette::rules
