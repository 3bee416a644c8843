#pragma once

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// A run is a series of cards that are played on the sides' orders (campaign rules 20 and 23).

void begin_run(RuleContext& context, wire::Run::Cause cause);

/// Carries out the umpire's ruling that play goes on without those that it waits for. In live play
/// that is for the waiting card alone.
MaybeRefusal run_now(RuleContext& context);

/// Ends the run after its last card, or sooner for a halt or the campaign's end.
AutoStepResult end_run(RuleContext& context);

/// Returns whether play waits for orders or for a card's side, which is what a deadline times.
bool awaits_players(const Position& position);

}  // namespace vedette::rules
