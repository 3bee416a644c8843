#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rules 20 and 23: cards that are played on both sides' orders.

void begin_run(Play& play, wire::Run::Cause cause);

/// The umpire's ruling that play goes on without those that it waits for. In live play that is for
/// the waiting card alone.
MaybeRefusal run_now(Play& play);

/// After its last card, or sooner for a halt or the campaign's end.
Progress end_run(Play& play);

/// Whether play waits for orders or for a card's side, which is what a deadline times.
bool awaits_players(const Position& position);

}  // namespace vedette::rules
