#pragma once

#include <string>

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// When a ladder starts and ends.

MaybeRefusal declare_platoon_ready(Play& play, const std::string& platoon,
                                   const wire::Ready& order);
/// Play begins once every platoon is ready.
Progress await_players(Play& play);

/// The standings decide it, so a winner is refused.
MaybeRefusal finish_ladder(Play& play, wire::Ending::Cause cause, wire::Outcome winner);
/// Platoon rule 14.
Progress finish_after_last_round(Play& play);
MaybeRefusal check_ladder_may_reopen(const Play& play);

}  // namespace vedette::rules
