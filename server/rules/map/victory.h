#pragma once

#include <optional>

#include "server/rules/context/rule_context.h"

/// These functions end a campaign on the map (rule 26, and campaign rules 8 and 17).
namespace vedette::rules {

/// Returns the limit that has been reached, or that will be once the open battles are fought.
std::optional<wire::Ending::Cause> limit_reached(const RuleContext& context);

/// Ends the campaign. If no winner is given, the armies and the towns decide.
MaybeRefusal finish_on_map(RuleContext& context, wire::Ending::Cause cause, wire::Outcome winner);
AutoStepResult finish_at_limit(RuleContext& context);
MaybeRefusal resign(RuleContext& context, const Actor& actor);

}  // namespace vedette::rules
