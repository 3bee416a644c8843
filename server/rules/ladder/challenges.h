#pragma once

#include <string>

#include "common/protocol/refusal.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Issues, answers or withdraws a challenge. `given.opponent` is the other platoon, whichever of
/// the two issued it. A platoon has one challenge out at a time.
MaybeRefusal handle_challenge(RuleContext& context, const std::string& platoon,
                              const wire::Challenge& given);

}  // namespace vedette::rules
