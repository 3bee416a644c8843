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

/// "2026-03-14T19:05:00Z"
std::string utc_text(Time time);
/// "2026-03-14 19:05", in the user's time zone.
std::string local_text(Time time);
/// The largest whole unit: "40 seconds", "3 days".
std::string duration_text(std::chrono::seconds duration);

/// "Thu 19 Mar 19:05 GMT", the same for a moment that is to come.
std::string appointment_text(Time time);

/// "48h", "90 minutes" or "2 days". Empty unless it is a whole number and a unit of time.
std::optional<std::chrono::seconds> parse_duration(std::string_view text);

/// As `parse_duration` reads it, in the largest unit that fits exactly.
std::string exact_duration_text(std::chrono::seconds duration);

}  // namespace vedette
