#pragma once

#include <string>

#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions start and end a ladder.

MaybeRefusal declare_platoon_ready(RuleContext& context, const std::string& platoon,
                                   const wire::Ready& order);
/// Begins play once every platoon is ready.
AutoStepResult await_players(RuleContext& context);

/// Ends the ladder. The standings decide it, so a given winner is refused.
MaybeRefusal finish_ladder(RuleContext& context, wire::Ending::Cause cause, wire::Outcome winner);
/// Ends the ladder once every round is complete (platoon rule 14).
AutoStepResult finish_after_last_round(RuleContext& context);
MaybeRefusal check_ladder_may_reopen(const RuleContext& context);

}  // namespace vedette::rules
