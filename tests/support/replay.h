#pragma once

#include <vector>

#include "tests/support/world.h"

namespace vedette::test {

/// Throws unless a replay of the journal holds the invariants and gives what was pushed to each
/// peer.
void ensure_replay_agrees(World& world, const std::vector<Peer*>& peers);

}  // namespace vedette::test
