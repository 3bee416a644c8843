#include "common/rulebook/deadlines.h"

#include <algorithm>
#include <array>
#include <optional>
#include <regex>

#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/protocol/repeated.h"
#include "common/rulebook/time_zones.h"

namespace vedette {
namespace {

using std::chrono::days, std::chrono::hours, std::chrono::minutes, std::chrono::weeks;

constexpr std::array<std::string_view, 7> kWeekdays{"sunday",   "monday", "tuesday", "wednesday",
                                                    "thursday", "friday", "saturday"};
/// Nobody could write orders for a weekly deadline that is nearer than this, so it is skipped.
constexpr hours kLeastNotice{12};

struct WeeklyTime {
  minutes into_week;
  /// The zone is empty unless it was typed too.
  std::string zone;
};

/// Reads text such as "Thursday 19:00", "Thu 7.30pm" or "every Thursday at 7 pm Europe/London".
std::optional<WeeklyTime> parse_weekly(std::string_view text) {
  constexpr int kNoon = 12;
  static const std::regex form{
      R"((?:every )?([a-z]{3,9}?)s?,? (?:at )?(\d\d?)(?:[:.]([0-5]\d))? ?(am|pm)?(?: (utc|\w+/\S+))?)"};
  const std::string typed = lower_case(tidy(text));
  std::smatch parts;
  if (character_count(typed) > limits::kNameCharacters || !std::regex_match(typed, parts, form)) {
    return std::nullopt;
  }
  const auto* day = std::ranges::find_if(
      kWeekdays, [word = parts.str(1)](std::string_view name) { return name.starts_with(word); });
  int hour = parse_integer(parts.str(2)).value();
  // "Thursday 7" might mean either the morning or the evening.
  const bool is_clear =
      parts[4].matched ? hour >= 1 && hour <= kNoon : parts[3].matched && hours{hour} < days{1};
  if (day == kWeekdays.end() || !is_clear) {
    return std::nullopt;
  }
  if (parts[4].matched) {
    hour = hour % kNoon + (parts[4] == "pm" ? kNoon : 0);
  }
  return WeeklyTime{days{day - kWeekdays.begin()} + hours{hour} +
                        minutes{parse_integer(parts.str(3)).value_or(0)},
                    parts.str(5)};
}

}  // namespace

MaybeRefusal set_deadline(wire::Rules& rules, std::string_view text) {
  if (const std::optional<WeeklyTime> weekly = parse_weekly(text)) {
    if (auto refusal = weekly->zone.empty() ? kAllowed : set_time_zone(rules, weekly->zone)) {
      return refusal;
    }
    if (!rules.has_time_zone()) {
      return refuse(Refusal::BAD_REQUEST,
                    R"("deadline" needs a time zone if it is weekly. Set "time_zone", or put it )"
                    R"(after the time, as in "Thursday 19:00 Europe/London".)");
    }
    rules.set_weekly_deadline(static_cast<int>(weekly->into_week.count()));
    rules.set_deadline(static_cast<int>(std::chrono::seconds{weeks{1}}.count()));
    return kAllowed;
  }
  const std::chrono::seconds length = parse_duration(text).value_or(std::chrono::seconds{});
  if (length.count() < 1 || length > limits::kDeadline) {
    return refuse(
        Refusal::BAD_REQUEST,
        R"("deadline" must be a whole number joined to a unit, such as "90s", "30m", "48h" or )"
        R"("3d", up to {}, a day and a time such as "Thursday 19:00", or "none"; not {}.)",
        exact_duration_text(limits::kDeadline), quote(text));
  }
  rules.clear_weekly_deadline();
  rules.set_deadline(static_cast<int>(length.count()));
  return kAllowed;
}

MaybeRefusal set_time_zone(wire::Rules& rules, std::string_view text) {
  std::string wanted = lower_case(text);
  std::ranges::replace(wanted, ' ', '_');
  const Strings names = time_zone_names();
  const std::string* name = find_by(names, lower_case, wanted);
  if (name == nullptr) {
    const std::string* of_city = find_by(
        names, [](const std::string& one) { return lower_case(split(one, '/').back()); }, wanted);
    return refuse(
        Refusal::BAD_REQUEST,
        R"("time_zone" must be a region and a city, such as "Europe/London"; not {}.{})",
        quote(text),
        of_city == nullptr ? suggestion(text, names) : suggestion(*of_city, {of_city, 1}));
  }
  rules.set_time_zone(*name);
  return kAllowed;
}

bool is_deadline(std::string_view text) {
  return parse_duration(text) || parse_weekly(text);
}

std::string deadline_value(const wire::Rules& rules) {
  if (!rules.has_weekly_deadline()) {
    return exact_duration_text(std::chrono::seconds{rules.deadline()});
  }
  const minutes into_week{rules.weekly_deadline()};
  return fmt::format("{} {:02}:{:02}",
                     capitalised(kWeekdays.at(static_cast<std::size_t>(into_week / days{1}))),
                     into_week % days{1} / hours{1}, (into_week % hours{1}).count());
}

Time next_deadline(const wire::Rules& rules, Time now) {
  if (!rules.has_weekly_deadline()) {
    return now + std::chrono::seconds{rules.deadline()};
  }
  const std::chrono::local_days today = std::chrono::floor<days>(to_local(now, rules.time_zone()));
  LocalTime reading = today - (std::chrono::weekday{today} - std::chrono::Sunday) +
                      minutes{rules.weekly_deadline()};
  while (from_local(reading, rules.time_zone()) < now + kLeastNotice) {
    reading += weeks{1};
  }
  return from_local(reading, rules.time_zone());
}

Time put_off(const wire::Rules& rules, Time due, std::chrono::seconds delay) {
  return rules.has_weekly_deadline() && (delay % days{1}).count() == 0
             ? from_local(to_local(due, rules.time_zone()) + delay, rules.time_zone())
             : due + delay;
}

}  // namespace vedette
