#pragma once

#include "tests/support/world.h"

namespace vedette::test {

/// The bot plays both sides until the campaign ends, or until that card. Throws if an order is
/// refused.
void play_bots(World& world, int last_card = std::numeric_limits<int>::max());

}  // namespace vedette::test
