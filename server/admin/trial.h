#pragma once

#include <mutex>
#include <thread>

#include "common/text/reports/message_json.h"
#include "proto/journal/record.pb.h"

namespace vedette::admin {

/// Runs the simulator on a draft, in the background. A new run takes the place of the last.
class Trial {
 public:
  /// Throws a Failure.
  void start(journal::Scenario scenario, int games);
  void stop();
  /// How many of how many are done, and at the end the report or what went wrong.
  Json progress();

 private:
  void run(const std::stop_token& stop, const journal::Scenario& scenario, int games);
  void note(const Json& news);

  std::mutex mutex_;
  Json state_;
  std::jthread thread_;
};

}  // namespace vedette::admin
