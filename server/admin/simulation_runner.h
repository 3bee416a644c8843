#pragma once

#include <mutex>
#include <thread>

#include "proto/admin/simulation.pb.h"
#include "proto/journal/record.pb.h"

namespace vedette::admin {

/// Runs one simulation of the workshop's draft at a time, on a background thread.
class SimulationRunner {
 public:
  /// Stops any simulation that is running, and starts another. Throws a Failure if the count is out
  /// of range.
  void start(journal::Scenario scenario, int game_count);
  /// Stops the simulation, and forgets its progress.
  void stop();
  SimulationProgress progress();

 private:
  void run(const std::stop_token& stop, const journal::Scenario& scenario, int game_count);

  /// The mutex guards `progress_`.
  std::mutex mutex_;
  SimulationProgress progress_;
  std::jthread thread_;
};

}  // namespace vedette::admin
