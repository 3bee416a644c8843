#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/context/rule_context.h"

/// Changes a result that has taken effect. Every unit gains or loses the difference in SP. A
/// formation that is still where the battle left it goes where the new result would have put it,
/// and one that has marched or fought since stays. That is decided for each formation by itself, so
/// that neither side learns from its own fate whether the enemy has moved.
namespace vedette::rules {

MaybeRefusal amend(RuleContext& context, const umpire::Amend& ruling);
/// Voids a closed battle, withdraws a result that has yet to take effect, or calls off a battle
/// that has none.
MaybeRefusal void_result(RuleContext& context, const umpire::Void& ruling);

}  // namespace vedette::rules
