#pragma once

#include <cstdint>
#include <functional>
#include <stop_token>
#include <vector>

#include "server/simulation/match.h"

namespace vedette::simulation {

struct Series {
  int games = 0;
  std::uint32_t seed = 0;
  /// With 0, one for each core.
  unsigned threads = 0;
  /// Once it is asked to stop, play stops, and what is returned means nothing.
  std::stop_token stop{};
};

/// The matches depend on the seed alone, however many threads play them. `progress` is told how
/// many are done, a few times a second, on the calling thread.
std::vector<Match> play_series(const journal::Scenario& scenario, const PerSide<Player>& players,
                               const Series& series, const std::function<void(int)>& progress = {});

}  // namespace vedette::simulation
