#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// These functions wait for the sides to write and seal their orders (campaign rule 20).

MaybeRefusal seal(Play& context, const Actor& actor, const wire::Seal& order);

/// Seals a side whose last unsealed command has been left with nothing to move.
AutoStepResult complete_seals(Play& context);

/// Turns no card at the orders pace until both sides have sealed.
AutoStepResult await_orders(Play& context);

/// Waits for orders before the rest of a card, which a rewind or a change of pace has left
/// unfinished.
AutoStepResult await_orders_in_mid_card(Play& context);

}  // namespace vedette::rules
