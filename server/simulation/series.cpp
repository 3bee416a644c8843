#include "server/simulation/series.h"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <future>
#include <thread>

#include "common/base/failure.h"

namespace vedette::simulation {

std::vector<SimulatedCampaign> play_series(const journal::Scenario& scenario,
                                           const PerSide<AgentFactory>& players,
                                           const SeriesOptions& series,
                                           const std::function<void(int)>& progress) {
  constexpr std::chrono::milliseconds kProgressInterval{100};
  std::vector<SimulatedCampaign> campaigns(static_cast<std::size_t>(series.games));
  std::atomic<int> begun = 0;
  std::atomic<int> done = 0;
  const auto work = [&] {
    for (int game = begun++; game < series.games && !series.stop.stop_requested(); game = begun++) {
      const auto index = static_cast<std::size_t>(game);
      try {
        campaigns[index] = simulate_campaign(
            scenario, players, std::uint64_t{series.seed} << 32U | index, series.stop);
      } catch (const std::exception& error) {
        begun = series.games;
        throw Failure("Campaign {} of seed {} could not be finished. {}", game + 1, series.seed,
                      error.what());
      }
      ++done;
    }
  };

  std::vector<std::future<void>> workers(
      series.threads > 0 ? series.threads : std::max(1U, std::thread::hardware_concurrency()));
  std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
  for (std::future<void>& worker : workers) {
    while (progress && worker.wait_for(kProgressInterval) == std::future_status::timeout) {
      progress(done);
    }
    worker.get();
  }
  return campaigns;
}

}  // namespace vedette::simulation
