#pragma once

#include "server/rules/state/position.h"

/// This part of `apply` changes how the sides stand to each other, and which are left.
namespace vedette::rules {

void apply_fact(Position& position, const wire::Proposed& proposed);
void apply_fact(Position& position, const wire::Treaty& treaty);
void apply_fact(const Board& board, Position& position, const wire::KnockedOut& knockout);

}  // namespace vedette::rules
