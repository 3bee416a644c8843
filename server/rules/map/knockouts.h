#pragma once

#include "server/rules/context/rule_context.h"

/// These functions take a side out of a campaign that goes on without it (powers rule 9).
namespace vedette::rules {

/// Returns whether the side's army is down to the share at which it breaks (rule 26).
bool is_broken(const RuleContext& context, Side side);

/// Returns whether the side is neither out nor broken.
bool can_fight_on(const RuleContext& context, Side side);

/// Returns whether a side that is not yet out has a broken army.
bool has_broken_side(const RuleContext& context);

/// Returns whether the side's army is broken and in no open battle, and the campaign can go on
/// without it.
bool is_due_out(const RuleContext& context, Side side);

/// The side must be in no open battle.
void knock_out(RuleContext& context, Side side, wire::KnockedOut::Cause cause);

/// Returns the side to the campaign, with its card if the round that it left is still being played.
void bring_side_back(RuleContext& context, Side side);

/// Takes out a side whose army is broken.
AutoStepResult knock_out_broken_side(RuleContext& context);

}  // namespace vedette::rules
