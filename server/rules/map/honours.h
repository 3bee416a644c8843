#pragma once

#include "server/rules/state/position.h"

namespace vedette::rules {

/// Campaign rule 4: a line for each command, in the scenario's order.
Repeated<wire::Honour> honours_of(const Board& board, const Position& position);

}  // namespace vedette::rules
