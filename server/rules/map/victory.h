#pragma once

#include <optional>

#include "server/rules/play.h"

/// Rule 26.
namespace vedette::rules {

/// The limit that has been reached, or will be once the open battles are fought.
std::optional<wire::Ending::Cause> limit_reached(const Play& play);

/// With no winner given, the armies and the towns decide.
void finish(Play& play, wire::Ending::Cause cause, wire::Outcome winner = wire::UNDECIDED);

/// Takes a finished campaign back into play.
void reopen(Play& play);

}  // namespace vedette::rules
