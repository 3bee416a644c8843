#pragma once

#include "proto/journal/record.pb.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// The only way a position changes. It rolls nothing and decides nothing. Rewinding is Game's work.
void apply(const Board& board, Position& position, const journal::Event& event);

}  // namespace vedette::rules
