#pragma once

#include <string>

#include "common/protocol/refusal.h"
#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions add platoons to a ladder and retire them.

MaybeRefusal add_platoon(RuleContext& context, const wire::Enlistment& ruling);
/// A platoon that retires keeps its record, and can return.
MaybeRefusal retire(RuleContext& context, const std::string& platoon, bool returns);

}  // namespace vedette::rules
