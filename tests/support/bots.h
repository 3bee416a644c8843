#pragma once

#include <limits>
#include <optional>

#include "common/bot/level.h"
#include "tests/support/world.h"

namespace vedette::test {

/// Returns the order that a new bot would give from a client's state, if it has one to give.
std::optional<wire::Order> bot_order(const client::ClientState& state,
                                     const bot::BotOptions& options = {});

/// The bot plays both sides until the campaign ends, or until `last_card`. Throws a Failure if an
/// order is refused.
void play_bots(World& world, int last_card = std::numeric_limits<int>::max());

}  // namespace vedette::test
