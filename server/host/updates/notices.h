#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/words.h"
#include "server/host/campaign/campaign.h"

namespace vedette::host {

/// What the club's channel is told. It is made from the public's log and view alone.
struct Notice {
  /// From the least pressing.
  enum class Event : std::uint8_t { kChanged, kOrders, kDeadline, kBattle, kRun, kFinished };

  std::string campaign;
  /// The most pressing, if it tells of several.
  Event event{};
  /// They hold no text of any user's.
  Strings sentences{};
};

std::string_view event_word(Notice::Event event);

/// For the public's reports after the first `reports_told`. Empty if none calls for one.
std::optional<Notice> notice_since(const Campaign& campaign, int reports_told);

}  // namespace vedette::host
