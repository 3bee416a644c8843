#pragma once

#include "server/rules/state/position.h"

namespace vedette::rules {

/// Returns an honour for each command, in the scenario's order (campaign rule 4).
Repeated<wire::Honour> honours_of(const Board& board, const Position& position);

}  // namespace vedette::rules
