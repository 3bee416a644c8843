#pragma once

#include "proto/journal/record.pb.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// Applies one event, which is the only way that a position changes. It rolls nothing and reads no
/// house rule. What it works out from a stored fact must never change, or stored campaigns would
/// replay differently. `Game` handles rewinds.
void apply(const Board& board, Position& position, const journal::Event& event);

}  // namespace vedette::rules
