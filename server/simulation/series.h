#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

#include "server/simulation/simulated_campaign.h"

namespace vedette::simulation {

/// The number of campaigns to simulate, with their seed and threads.
struct SeriesOptions {
  int games = 0;
  std::uint32_t seed = 0;
  /// The default, 0, means one thread for each core.
  unsigned threads = 0;
  /// A request to stop ends play at once, and the results then mean nothing.
  std::stop_token stop{};
};

/// Simulates many campaigns, whose results depend on the seed alone, however many threads play
/// them. `progress` is told how many are done, a few times a second, on the calling thread.
std::vector<SimulatedCampaign> play_series(const journal::Scenario& scenario,
                                           const PerSide<AgentFactory>& players,
                                           const SeriesOptions& series,
                                           const std::function<void(int)>& progress = {});

}  // namespace vedette::simulation
