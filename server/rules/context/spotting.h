#pragma once

#include <vector>

#include "server/rules/state/position.h"

/// These functions keep a side's stacks in sight of its allies, and of everyone where the fog is
/// less than full.
namespace vedette::rules {

/// Returns a fact for each side whose stacks are no longer as they are seen. `cause` has just been
/// applied.
std::vector<wire::Fact> changes_in_sight(const Board& board, const Position& position,
                                         const wire::Fact& cause);

/// Returns whether `watcher` sees more of the side's stacks than everyone does, by being its ally.
bool sees_as_ally(const wire::Rules& rules, const wire::Table& table, Side watcher, Side side);

/// Returns whether anyone sees stacks that are not their own.
bool has_watchers(const wire::Rules& rules, const wire::Table& table);

}  // namespace vedette::rules
