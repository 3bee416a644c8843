#pragma once

#include "common/protocol/refusal.h"
#include "proto/umpire/ruling.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Changes a house rule from now on. The card that is being played keeps its points.
MaybeRefusal change_rule(RuleContext& context, const umpire::ChangeRule& ruling);

}  // namespace vedette::rules
