#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions lay, lift and end the sieges of walled towns (realm rules 13 to 15).

/// Lifts each siege whose besiegers have gone, or whose town has been relieved.
void lift_sieges(RuleContext& context);
/// Lays new sieges and counts a turn for the rest, as a turn begins. A town that is in one of the
/// battles of `battles_of` does not fall.
void press_sieges(RuleContext& context, const Position& battles_of);

}  // namespace vedette::rules
