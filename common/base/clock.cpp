#include "common/base/clock.h"

#include <algorithm>
#include <ctime>

#include <fmt/chrono.h>

#include "common/base/words.h"

namespace vedette {

Time now() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string utc_text(Time time) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

std::string local_text(Time time) {
  const std::time_t seconds = std::chrono::system_clock::to_time_t(time);
  std::tm local{};
  ::localtime_r(&seconds, &local);
  return fmt::format("{:%F %R}", local);
}

std::string duration_text(std::chrono::seconds duration) {
  using std::chrono::days, std::chrono::hours, std::chrono::minutes;
  if (duration >= days{2}) {
    return count_of(duration / days{1}, "day");
  }
  if (duration >= hours{2}) {
    return count_of(duration / hours{1}, "hour");
  }
  if (duration >= minutes{1}) {
    return count_of(duration / minutes{1}, "minute");
  }
  return count_of(std::max<std::int64_t>(duration.count(), 0), "second");
}

}  // namespace vedette
