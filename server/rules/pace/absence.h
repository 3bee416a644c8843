#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions play the cards that nobody is there to play (campaign rule 22).

bool is_everyone_away(const RuleContext& context);

MaybeRefusal set_away(RuleContext& context, const Actor& actor, const wire::Away& order);

/// Takes a step on standing orders or gives up the card, in a run or for a side or command that is
/// away.
AutoStepResult play_on_orders(RuleContext& context);

/// Stops turning cards once every side has been away for a run's number of cards.
AutoStepResult rest_cards(RuleContext& context);

}  // namespace vedette::rules
