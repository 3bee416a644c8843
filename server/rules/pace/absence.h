#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 22: cards that nobody is there to play.

MaybeRefusal set_away(Play& play, const Actor& actor, const wire::Away& order);

/// In a run, or for a side or a command that is away: takes a step on orders, or gives up the card.
Progress play_on_orders(Play& play);

/// Stops the cards once both sides have been away for a run's worth.
Progress rest_cards(Play& play);

}  // namespace vedette::rules
