#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions wait for the sides to write and seal their orders (campaign rule 20).

MaybeRefusal seal(RuleContext& context, const Actor& actor, const wire::Seal& order);

/// Seals a side whose last unsealed command has been left with nothing to move.
AutoStepResult complete_seals(RuleContext& context);
/// Seals the orders of a side or of commands that are away, unless every side is.
AutoStepResult seal_for_absentees(RuleContext& context);

/// Turns no card at the orders pace until every side has sealed.
AutoStepResult await_orders(RuleContext& context);

/// Waits for orders before the rest of a card, which a rewind or a change of pace has left
/// unfinished.
AutoStepResult await_orders_in_mid_card(RuleContext& context);

}  // namespace vedette::rules
