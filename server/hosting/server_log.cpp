#include "server/hosting/server_log.h"

#include <chrono>
#include <iostream>

#include <fmt/format.h>

#include "common/base/unicode.h"

namespace vedette::hosting {

void ServerLog::write(const std::string& line) {
  constexpr std::size_t kMaxInAMinute = 20;
  constexpr std::size_t kMaxRecent = 50;
  const std::scoped_lock lock{mutex_};
  // The clock may have been set back.
  if (std::chrono::abs(now() - minute_began_) >= std::chrono::minutes{1}) {
    minute_began_ = now();
    written_.clear();
  }
  if (written_.size() < kMaxInAMinute && written_.insert(line).second) {
    std::cerr << fmt::format("{} {}\n", utc_text(now()), printable(line));
    recent_.push_back(fmt::format("{} {}", local_text(now()), printable(line)));
    if (recent_.size() > kMaxRecent) {
      recent_.pop_front();
    }
  }
}

Strings ServerLog::recent() const {
  const std::scoped_lock lock{mutex_};
  return {recent_.begin(), recent_.end()};
}

}  // namespace vedette::hosting
