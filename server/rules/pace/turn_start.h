#pragma once

#include <optional>

#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// Plays arrivals, sieges, supply and accounts just before a turn's first card (campaign rule 8).
AutoStepResult begin_turn(RuleContext& context);

/// Returns the turn that must begin before another card is turned, if there is one.
std::optional<wire::Turn> turn_due(const Board& board, const Position& position);
/// Plays all that follows a turn's arrivals. `battles_of` says which formations are engaged.
void play_start_of_turn(RuleContext& context, const Position& battles_of);

}  // namespace vedette::rules
