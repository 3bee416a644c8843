#pragma once
#include <functional>
#include <string>
#include <thread>
#include <vector>

#include "common/base/backlog.h"
#include "common/base/words.h"

namespace vedette::net {

/// Runs the club's program for each notice, away from the thread that plays.
class TurnProgram {
 public:
  using Log = std::function<void(const std::string&)>;

  /// Throws a Failure if it cannot be run. `log` is called from other threads.
  TurnProgram(const std::string& program, Log log);

  /// Never blocks. If too many are waiting, the oldest is dropped.
  void run(Strings arguments);

 private:
  void work(const std::stop_token& stop);
  void run_one(Strings command, const std::stop_token& stop) const;

  std::string program_;
  Strings command_;
  Log log_;
  Backlog<Strings> backlog_;
  std::vector<std::jthread> workers_;
};

}  // namespace vedette::net
