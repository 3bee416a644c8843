#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/words.h"
#include "server/host/campaign/campaign.h"

namespace vedette::host {

/// A post for the club's channel. It is made from the public's log and view alone.
struct Notice {
  /// The events are in order, from the least pressing.
  enum class Event : std::uint8_t { kChanged, kOrders, kDeadline, kBattle, kRun, kFinished };

  std::string campaign;
  /// This is the most pressing event, if the notice tells of several.
  Event event{};
  /// The sentences hold the sides' names, which a user wrote.
  Strings sentences{};
};

/// Returns text such as " by Thu 19 Mar 19:05 GMT", in the club's time zone if the rules give one.
/// It is empty unless a deadline is running.
std::string by_deadline_phrase(const wire::Rules& rules, const wire::Table& table);

std::string_view event_word(Notice::Event event);

/// Returns a notice of the public's reports after the first `reports_told`, if any calls for one.
std::optional<Notice> notice_since(const Campaign& campaign, int reports_told);

}  // namespace vedette::host
