#pragma once

#include "server/rules/context/rule_context.h"
#include "server/rules/umpire/alternative_history.h"

namespace vedette::rules {

/// Changes the armies, the map and the towns from what a battle's `old` result led to into what its
/// new one would have led to. Whatever is the same under both is left alone, so an amendment never
/// touches what an earlier release worked out differently elsewhere. `should_be` is told of each
/// formation that cannot be put in its area.
void reconcile(RuleContext& context, const ClosedBattle& old, const AlternativeHistory& was,
               AlternativeHistory& should_be);

}  // namespace vedette::rules
