#pragma once

#include <string>

#include "common/terms/refusal.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// `given.opponent` is the other platoon, whichever of the two issued it. A platoon has one
/// challenge out at a time.
MaybeRefusal handle_challenge(Play& play, const std::string& platoon, const wire::Challenge& given);

}  // namespace vedette::rules
