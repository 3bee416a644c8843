#pragma once

#include <deque>
#include <mutex>
#include <set>
#include <string>

#include "common/base/clock.h"
#include "common/base/words.h"

namespace vedette::hosting {

/// Writes to standard error, from any thread. However hard it is provoked, it stays short.
class ServerLog {
 public:
  void write(const std::string& line);
  /// Returns the last lines, oldest first, for a host who has no terminal.
  Strings recent() const;

 private:
  mutable std::mutex mutex_;
  std::deque<std::string> recent_;
  Time minute_began_;
  /// Holds the lines that have been written in this minute.
  std::set<std::string> written_;
};

}  // namespace vedette::hosting
