#include "common/base/clock.h"

#include <algorithm>
#include <array>
#include <ctime>

#include <fmt/chrono.h>

#include "common/base/unicode.h"
#include "common/base/words.h"

namespace vedette {

namespace {

struct TimeUnit {
  std::string_view name;
  std::chrono::seconds length;
};

constexpr std::array kTimeUnits{
    TimeUnit{"day", std::chrono::days{1}}, TimeUnit{"hour", std::chrono::hours{1}},
    TimeUnit{"minute", std::chrono::minutes{1}}, TimeUnit{"second", std::chrono::seconds{1}}};

std::tm local_time(Time time) {
  return fmt::localtime(std::chrono::system_clock::to_time_t(time));
}

}  // namespace

Time now() {
  return std::chrono::floor<std::chrono::seconds>(std::chrono::system_clock::now());
}

std::string utc_text(Time time) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::system_clock::to_time_t(time)));
}

std::string local_text(Time time) {
  return fmt::format("{:%F %R}", local_time(time));
}

std::string deadline_time_text(Time time) {
  const std::tm local = local_time(time);
  return fmt::format("{0:%a} {1} {0:%b %R %Z}", local, local.tm_mday);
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

std::optional<std::chrono::seconds> parse_duration(std::string_view text) {
  const std::size_t digits = std::min(text.find_first_not_of("0123456789"), text.size());
  const std::optional<int> count = parse_integer(text.substr(0, digits));
  std::string_view word = trim(text.substr(digits));
  if (word.size() > 1 && word.ends_with('s')) {
    word.remove_suffix(1);
  }
  // Weeks are read but never written, since scripts expect a deadline back in days.
  if (count && (word == "w" || word == "week")) {
    return std::chrono::weeks{*count};
  }
  const auto* unit = std::ranges::find_if(kTimeUnits, [word](const TimeUnit& one) {
    return one.name.starts_with(word == "hr" ? "h" : word);
  });
  return !count || word.empty() || unit == kTimeUnits.end() ? std::nullopt
                                                            : std::optional{*count * unit->length};
}

std::string exact_duration_text(std::chrono::seconds duration) {
  const TimeUnit& unit = *std::ranges::find_if(kTimeUnits, [duration](const TimeUnit& one) {
    return duration % one.length == std::chrono::seconds{};
  });
  return count_of(duration / unit.length, unit.name);
}

}  // namespace vedette
