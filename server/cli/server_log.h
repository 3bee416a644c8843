#pragma once

#include <mutex>
#include <set>
#include <string>

#include "common/base/clock.h"

namespace vedette::cli {

/// Writes to standard error, from any thread. However hard it is provoked, it stays short.
class ServerLog {
 public:
  void write(const std::string& line);

 private:
  std::mutex mutex_;
  Time minute_began_;
  /// Holds the lines that have been written in this minute.
  std::set<std::string> written_;
};

}  // namespace vedette::cli
