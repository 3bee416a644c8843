#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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

/// Formats a time as "2026-03-14T19:05:00Z".
std::string utc_text(Time time);
/// Formats a time as "2026-03-14 19:05", in the user's time zone.
std::string local_text(Time time);
/// Rounds a duration down to its largest unit, as in "40 seconds" or "3 days".
std::string duration_text(std::chrono::seconds duration);

/// Formats a time as "Thu 19 Mar 19:05 GMT", in the user's time zone.
std::string deadline_time_text(Time time);

/// Reads a whole number and a unit of time, such as "48h", "90 minutes" or "2 days".
std::optional<std::chrono::seconds> parse_duration(std::string_view text);

/// Formats a duration in the largest unit that fits exactly, so that `parse_duration` reads it
/// back.
std::string exact_duration_text(std::chrono::seconds duration);

}  // namespace vedette
