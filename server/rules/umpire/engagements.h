#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Opens or joins a battle by the umpire's ruling (campaign rule 16).
MaybeRefusal force_engagement(RuleContext& context, const umpire::Engage& ruling);

}  // namespace vedette::rules
