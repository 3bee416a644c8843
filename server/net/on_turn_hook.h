#pragma once
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "common/base/bounded_queue.h"
#include "common/base/words.h"

namespace vedette::net {

/// Runs the `--on-turn` program, off the I/O thread, for each seat that has something to decide or
/// news to hear.
class OnTurnHook {
 public:
  using Logger = std::function<void(const std::string&)>;

  /// Throws a Failure if it cannot be run. `log` is called from other threads.
  OnTurnHook(const std::string& program, Logger log);

  /// Queues a run without blocking. If too many are waiting, the oldest is dropped.
  void run(Strings arguments);

 private:
  void work(const std::stop_token& stop);
  void run_one(const Strings& command, const std::stop_token& stop) const;

  /// The last word is the program, and any before it are its interpreter.
  Strings command_;
  Logger log_;
  BoundedQueue<Strings> queue_;
  std::vector<std::jthread> workers_;
};

}  // namespace vedette::net
