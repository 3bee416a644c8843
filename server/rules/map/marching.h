#pragma once

#include <optional>

#include "common/terms/refusal.h"
#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// These functions take standing orders, and march automatically in live play.

MaybeRefusal order_march(Play& context, const Actor& actor, const wire::March& order);
MaybeRefusal instruct(Play& context, const Actor& actor, const wire::Instruction& order);
MaybeRefusal set_marching(Play& context, const Actor& actor, const wire::AutoMarch& order);

/// Returns control to a side or a command that has met something, or has no march left.
AutoStepResult stop_marches(Play& context);
/// Returns the side, or else one of its commands, if that marches automatically and has a legal
/// step.
std::optional<Actor> next_to_march(const Play& context, Side side);

/// Acts for an actor from `next_to_march`: takes its step, gives up the card, or returns control.
void march_on(Play& context, const Actor& actor);

}  // namespace vedette::rules
