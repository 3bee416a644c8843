#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Buys a unit from the side's list (realm rule 4).
MaybeRefusal recruit(RuleContext& context, const Actor& actor, const wire::Purchase& order);
/// Puts a new formation as near to its area as there is room, under a name that is free. Nothing
/// happens if the map or the army is full.
void raise_in_play(RuleContext& context, Side side, wire::Troops troops);

}  // namespace vedette::rules
