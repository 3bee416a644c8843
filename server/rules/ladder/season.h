#pragma once

#include <string>

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// These functions start and end a ladder.

MaybeRefusal declare_platoon_ready(Play& context, const std::string& platoon,
                                   const wire::Ready& order);
/// Begins play once every platoon is ready.
AutoStepResult await_players(Play& context);

/// Ends the ladder. The standings decide it, so a given winner is refused.
MaybeRefusal finish_ladder(Play& context, wire::Ending::Cause cause, wire::Outcome winner);
/// Ends the ladder once every round is complete (platoon rule 14).
AutoStepResult finish_after_last_round(Play& context);
MaybeRefusal check_ladder_may_reopen(const Play& context);

}  // namespace vedette::rules
