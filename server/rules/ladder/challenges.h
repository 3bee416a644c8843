#pragma once

#include <string>

#include "common/terms/refusal.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Issues, answers or withdraws a challenge. `given.opponent` is the other platoon, whichever of
/// the two issued it. A platoon has one challenge out at a time.
MaybeRefusal handle_challenge(Play& context, const std::string& platoon,
                              const wire::Challenge& given);

}  // namespace vedette::rules
