#pragma once

#include <chrono>
#include <cstdint>
#include <string>

namespace vedette {

using Time = std::chrono::sys_seconds;

Time now();

/// Messages carry a time as seconds since 1970.
inline std::int64_t to_seconds(Time time) {
  return time.time_since_epoch().count();
}
inline Time from_seconds(std::int64_t seconds) {
  return Time{std::chrono::seconds{seconds}};
}

/// "2026-03-14T19:05:00Z"
std::string utc_text(Time time);
/// "2026-03-14 19:05", in the user's time zone.
std::string local_text(Time time);
/// The largest whole unit: "40 seconds", "3 days".
std::string duration_text(std::chrono::seconds duration);

}  // namespace vedette
