#pragma once

#include "server/rules/state/position.h"

namespace vedette::rules {

/// Checks what must hold after every order and every ruling. Throws std::logic_error if something
/// does not.
void ensure_invariants(const Board& board, const Position& position);

}  // namespace vedette::rules
