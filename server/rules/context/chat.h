#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Emits a chat message, if its speaker may address that audience.
MaybeRefusal say(RuleContext& context, wire::Said said);

}  // namespace vedette::rules
