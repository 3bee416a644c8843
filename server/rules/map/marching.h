#pragma once

#include <optional>

#include "common/terms/refusal.h"
#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Standing orders.

MaybeRefusal order_march(Play& play, const Actor& actor, const wire::March& order);
MaybeRefusal instruct(Play& play, const Actor& actor, const wire::Instruction& order);
MaybeRefusal set_marching(Play& play, const Actor& actor, const wire::AutoMarch& order);

/// Hands play back to a side or a command that has met something, or has no march left.
Progress stop_marches(Play& play);
/// The side, or else one of its commands, if it marches automatically and has a legal step.
std::optional<Actor> next_to_march(const Play& play, Side side);

/// For such a one: takes the step, gives up the card, or hands play back.
void march_on(Play& play, const Actor& actor);

}  // namespace vedette::rules
