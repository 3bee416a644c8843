#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions roll on event tables, and take the decisions that their entries ask for (realm
/// rules 6 to 10).

AutoStepResult roll_due_table(RuleContext& context);
/// Carries out the umpire's ruling that a table is rolled now. With no side, it is rolled as it is
/// on a turn.
MaybeRefusal roll_table(RuleContext& context, const wire::DueRoll& ruling);
MaybeRefusal decide(RuleContext& context, const Actor& actor, const wire::Decision& order);
/// Holds a side's card until it has settled its dilemmas, or settles them if nobody is there to.
AutoStepResult await_decision(RuleContext& context);

}  // namespace vedette::rules
