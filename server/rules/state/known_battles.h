#pragma once

#include "server/rules/state/position.h"

/// These functions say what is known of a battle by those who are not in it (powers rule 7).
namespace vedette::rules {

/// Returns whether the side, or for NO_SIDE the public, knows where the battle is.
bool knows_area_of(const Board& board, const wire::Table& table, const Battle& battle, Side side);

/// Returns the battle with nothing in it but what that outsider may know.
Battle seen_from_outside(const Board& board, const wire::Table& table, const Battle& battle,
                         Side side);

/// Brings `known_battles` up to date, if the position keeps them.
void update_known_battles(const Board& board, Position& position);

}  // namespace vedette::rules
