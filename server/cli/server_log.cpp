#include "server/cli/server_log.h"

#include <chrono>
#include <iostream>

#include <fmt/format.h>

#include "common/base/unicode.h"

namespace vedette::cli {

void ServerLog::write(const std::string& line) {
  constexpr std::size_t kMaxInAMinute = 20;
  const std::scoped_lock lock{mutex_};
  // The clock may have been set back.
  if (std::chrono::abs(now() - minute_began_) >= std::chrono::minutes{1}) {
    minute_began_ = now();
    written_.clear();
  }
  if (written_.size() < kMaxInAMinute && written_.insert(line).second) {
    std::cerr << fmt::format("{} {}\n", utc_text(now()), printable(line));
  }
}

}  // namespace vedette::cli
