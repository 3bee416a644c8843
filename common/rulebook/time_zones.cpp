#include "common/rulebook/time_zones.h"

#include <array>
#include <map>

#include <date/date.h>
#include <fmt/chrono.h>

#include "common/platform/files.h"

// The next header was written before C++20 gained a type of this name.
namespace Posix {      // NOLINT(readability-identifier-naming)
using date::hh_mm_ss;  // NOLINT(misc-unused-using-decls)
}
#include <date/ptz.h>

namespace vedette {
namespace {

using ZoneRules = std::map<std::string, std::string, std::less<>>;

const ZoneRules& zone_rules() {
  static const ZoneRules rules = [] {
    constexpr std::array kFiles{
#include "common/time_zones.inc"
    };
    ZoneRules read;
    for (const std::string& line : split(kFiles.front().text, '\n')) {
      if (const Strings words = split(line, ' '); words.size() == 2) {
        read.emplace(words[0], words[1]);
      }
    }
    return read;
  }();
  return rules;
}

Posix::time_zone zone_named(std::string_view name) {
  const auto found = zone_rules().find(name);
  return Posix::time_zone{found == zone_rules().end() ? "UTC0" : found->second};
}

}  // namespace

Strings time_zone_names() {
  Strings names;
  for (const auto& [name, rule] : zone_rules()) {
    names.push_back(name);
  }
  return names;
}

LocalTime to_local(Time time, std::string_view zone) {
  return LocalTime{zone_named(zone).to_local(time).time_since_epoch()};
}

Time from_local(LocalTime reading, std::string_view zone) {
  return zone_named(zone).to_sys(date::local_seconds{reading.time_since_epoch()},
                                 date::choose::latest);
}

std::string deadline_time_text(Time time, std::string_view zone) {
  const std::tm local = fmt::gmtime(to_local(time, zone).time_since_epoch().count());
  return fmt::format("{0:%a} {1} {0:%b %R} {2}", local, local.tm_mday,
                     zone_named(zone).get_info(time).abbrev);
}

}  // namespace vedette
