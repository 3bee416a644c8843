#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stop_token>
#include <vector>

#include "common/bot/level.h"
#include "common/bot/network/policy.h"
#include "common/orders/side_knowledge.h"
#include "proto/journal/record.pb.h"

namespace vedette::simulation {

/// Plays one side of one simulated campaign. It returns the side's next order, if it has one, from
/// what a client in its seat would know.
using Agent = std::function<std::optional<wire::Order>(const SideKnowledge&,
                                                       std::span<const wire::Report> log)>;
/// Makes a new Agent for each campaign, given a seed for it.
using AgentFactory = std::function<Agent(std::uint64_t seed)>;

/// Returns a factory for bots of that level. Only training supplies a `policy`.
AgentFactory bot_factory(bot::Level level, const bot::Policy& policy = {});

/// The outcome and the length of one simulated campaign.
struct SimulatedCampaign {
  wire::Ending ending;
  std::vector<wire::Card> cards_turned;
  /// The card on which a side first met the other.
  std::optional<int> first_contact;
  /// The number of times that the cards stopped for battles on the table.
  int club_nights = 0;
  /// The number of times that each side wrote and sealed its orders.
  int sittings = 0;
  /// The area of each battle.
  std::vector<Area> battles;
  /// True for each side that has failed to pay its upkeep.
  PerSide<bool> went_bankrupt;
};

/// Plays a map or combined scenario to its end under the server's own rules. Throws a Failure if an
/// order is refused, or if neither side has one. A campaign that is stopped has no ending.
SimulatedCampaign simulate_campaign(const journal::Scenario& scenario,
                                    const PerSide<AgentFactory>& players, std::uint64_t seed,
                                    const std::stop_token& stop = {});

}  // namespace vedette::simulation
