#pragma once

#include <optional>

#include "common/protocol/refusal.h"
#include "proto/wire/order.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// These functions take standing orders, and march automatically in live play.

MaybeRefusal order_march(RuleContext& context, const Actor& actor, const wire::March& order);
MaybeRefusal instruct(RuleContext& context, const Actor& actor, const wire::Instruction& order);
MaybeRefusal set_marching(RuleContext& context, const Actor& actor, const wire::AutoMarch& order);

/// Returns control to a side or a command that has met something, or has no march left.
AutoStepResult stop_marches(RuleContext& context);
/// Returns the side, or else one of its commands, if that marches automatically and has a legal
/// step.
std::optional<Actor> next_to_march(const RuleContext& context, Side side);

/// Acts for an actor from `next_to_march`: takes its step, gives up the card, or returns control.
void march_on(RuleContext& context, const Actor& actor);

}  // namespace vedette::rules
