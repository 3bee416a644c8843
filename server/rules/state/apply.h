#pragma once

#include "proto/journal/record.pb.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// The only way a position changes. It rolls nothing and reads no house rule. What it works out
/// from a stored fact is frozen: see docs/architecture.md. Rewinding is Game's work.
void apply(const Board& board, Position& position, const journal::Event& event);

}  // namespace vedette::rules
