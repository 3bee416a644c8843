#pragma once

#include <optional>

#include "server/rules/play/play.h"

/// Rule 26, and campaign rules 8 and 17.
namespace vedette::rules {

/// The limit that has been reached, or will be once the open battles are fought.
std::optional<wire::Ending::Cause> limit_reached(const Play& play);

/// With no winner given, the armies and the towns decide.
MaybeRefusal finish_on_map(Play& play, wire::Ending::Cause cause, wire::Outcome winner);
Progress finish_at_limit(Play& play);
MaybeRefusal resign(Play& play, const Actor& actor);

}  // namespace vedette::rules
