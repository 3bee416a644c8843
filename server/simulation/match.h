#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "common/bot/level.h"
#include "common/bot/network/judge.h"
#include "common/orders/side_knowledge.h"
#include "proto/journal/record.pb.h"

namespace vedette::simulation {

/// Gives a side's next order, if it has one, from what a client in its seat would know.
using Commander = std::function<std::optional<wire::Order>(const SideKnowledge&,
                                                           std::span<const wire::Report> log)>;
/// Provides a commander for each campaign, given a seed of its own.
using Player = std::function<Commander(std::uint64_t seed)>;

Player bot_player(bot::Level level, const bot::Judge& judge = {});

/// How one campaign went.
struct Match {
  wire::Ending ending;
  int cards = 0;
  /// The card on which a side first met the other.
  std::optional<int> first_contact;
  /// How often the cards stopped for battles on the table.
  int club_nights = 0;
  /// How often each side wrote and sealed its orders.
  int sittings = 0;
  std::vector<Area> battles;
};

/// Plays a map or combined scenario to its end under the server's own rules. Throws a Failure if a
/// player is refused, or neither has an order. One that is stopped has no ending.
Match play_match(const journal::Scenario& scenario, const PerSide<Player>& players,
                 std::uint64_t seed, const std::stop_token& stop = {});

}  // namespace vedette::simulation
