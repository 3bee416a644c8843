#pragma once
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "common/base/bounded_queue.h"
#include "common/base/words.h"

namespace vedette::net {

/// Runs the club's program for each notice, away from the thread that plays.
class TurnProgram {
 public:
  using Logger = std::function<void(const std::string&)>;

  /// Throws a Failure if it cannot be run. `log` is called from other threads.
  TurnProgram(const std::string& program, Logger log);

  /// Queues a run without blocking. If too many are waiting, the oldest is dropped.
  void run(Strings arguments);

 private:
  void work(const std::stop_token& stop);
  void run_one(Strings command, const std::stop_token& stop) const;

  std::string program_;
  Strings command_;
  Logger log_;
  BoundedQueue<Strings> queue_;
  std::vector<std::jthread> workers_;
};

}  // namespace vedette::net
