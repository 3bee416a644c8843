#pragma once

#include <string>

#include "proto/wire/frame.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Rolls dice for that audience. The caller must emit them at once, or the audit would miss them.
wire::Throw roll_dice(RuleContext& context, int dice, int faces, Audience heard_by,
                      const std::string& purpose);
/// Returns the amount's value, and puts any dice that it takes on the record.
int roll_amount(RuleContext& context, const wire::Amount& amount, Audience heard_by,
                const std::string& purpose);
/// Rolls a seat's own dice on the record (realm rule 11).
MaybeRefusal throw_dice(RuleContext& context, const wire::Seat& thrower,
                        const wire::ThrowDice& wanted);

}  // namespace vedette::rules
