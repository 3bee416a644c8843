#pragma once

#include <optional>

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 8: just before a turn's first card come arrivals, recovery and attrition.
Progress begin_turn(Play& play);

/// The turn that must begin before another card is turned, if one must.
std::optional<wire::Turn> turn_due(const Board& board, const Position& position);
/// Plays the turn's recovery and attrition. `battles_of` says which formations are engaged.
void recover_and_waste(Play& play, const Position& battles_of);

}  // namespace vedette::rules
