#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 20: the sides write their orders.

MaybeRefusal seal(Play& play, const Actor& actor, const wire::Seal& order);

/// For a side whose last unsealed command has been left with nothing to move.
Progress complete_seals(Play& play);

/// At the orders pace, turns no card until both sides have sealed.
Progress await_orders(Play& play);

/// The same for the rest of a card, which a rewind or a change of pace has left on the table.
Progress await_orders_in_mid_card(Play& play);

}  // namespace vedette::rules
