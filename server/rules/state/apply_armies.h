#pragma once

#include "server/rules/state/position.h"

namespace vedette::rules {

/// This part of `apply` raises formations, and changes their strength from turn to turn.

void apply_troops(const Board& board, Position& position, const wire::Fact& fact);
void apply_fact(Position& position, const wire::Recounted& recounted);
void apply_fact(Position& position, const wire::PoolRecounted& recounted);
void apply_fact(const Board& board, Position& position, const wire::Briefed& briefed);
void apply_fact(Position& position, const wire::Awaited& awaited);
void apply_fact(Position& position, const wire::Arrived& arrived);
void apply_fact(const Board& board, Position& position, const wire::Turn& turn);
void apply_fact(Position& position, const wire::StrengthChanged& changed);
void apply_fact(Position& position, const wire::Straggled& straggled);

}  // namespace vedette::rules
