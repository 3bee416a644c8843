#include "client/seat/club/calendar_file.h"

#include <ranges>

#include "common/base/unicode.h"
#include "common/crypto/campaign_link.h"
#include "common/rulebook/deadlines.h"

namespace vedette::client {
namespace {

std::string calendar_time(Time time) {
  std::string text = utc_text(time);
  std::erase_if(text, [](char character) { return character == '-' || character == ':'; });
  return text;
}

/// A line may have 75 bytes, and must not be folded within a character.
std::string folded(const std::string& line) {
  constexpr std::size_t kMaxBytes = 74;
  Strings pieces{""};
  for (const char32_t character : decode(line)) {
    const std::string bytes = encode({&character, 1});
    (pieces.back().size() + bytes.size() > kMaxBytes ? pieces.emplace_back() : pieces.back()) +=
        bytes;
  }
  return join(pieces, "\r\n ");
}

/// Returns the latest time to which the umpire has extended the deadline, under the present rule.
Time extension_in(const ClientState& state) {
  for (const wire::Report& report : state.log | std::views::reverse) {
    if (report.fact().deadline_set().has_extended_to() ||
        lower_case(report.fact().rule_changed().key()) == "deadline") {
      return from_seconds(report.fact().deadline_set().extended_to());
    }
  }
  return {};
}

}  // namespace

std::vector<Time> coming_deadlines(const ClientState& state, Time now) {
  constexpr std::size_t kWeeks = 12;
  const wire::Rules& rules = state.board.rules();
  const wire::Table& table = state.view.table();
  std::vector<Time> times;
  if (table.deadline().has_due()) {
    times.push_back(from_seconds(table.deadline().due()));
  }
  while (rules.has_weekly_deadline() && !table.has_ending() && times.size() < kWeeks) {
    times.push_back(times.empty() ? std::max(next_deadline(rules, now), extension_in(state))
                                  : next_deadline(rules, times.back()));
  }
  return times;
}

std::string calendar_file(const std::string& campaign, const std::vector<Time>& deadlines,
                          Time now) {
  const std::string summary =
      folded("SUMMARY:" + backslashed(printable(campaign), "\\;,") + ": orders are due");
  Strings lines{"BEGIN:VCALENDAR", "VERSION:2.0", "PRODID:-//Vedette//Deadlines//EN"};
  for (const Time due : deadlines) {
    // A calendar that is given the file again replaces each event, and adds no second one.
    append(lines, {"BEGIN:VEVENT",
                   fmt::format("UID:{}-{}@vedette", to_seconds(due), campaign_key(campaign)),
                   "DTSTAMP:" + calendar_time(now), "DTSTART:" + calendar_time(due), summary,
                   "BEGIN:VALARM", "ACTION:DISPLAY", "DESCRIPTION:Orders are due", "TRIGGER:-PT3H",
                   "END:VALARM", "END:VEVENT"});
  }
  lines.emplace_back("END:VCALENDAR\r\n");
  return join(lines, "\r\n");
}

}  // namespace vedette::client
