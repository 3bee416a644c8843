#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Spends a resource, or gives it to another side (realm rule 5).
MaybeRefusal pay(RuleContext& context, const Actor& actor, const wire::Payment& order);
MaybeRefusal correct_resource(RuleContext& context, const umpire::SetResource& ruling);

}  // namespace vedette::rules
