#pragma once

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "common/base/clock.h"
#include "common/battle/lineups.h"
#include "common/reports/fact_traits.h"
#include "proto/journal/record.pb.h"

namespace vedette::host {

enum class CampaignId : std::int64_t {};

inline bool is_milestone(const journal::Event& event) {
  return traits_of(event.fact()).is_milestone;
}

/// A record on its way to storage. It is serialized at once, while it is still in the CPU's cache.
struct PendingRecord {
  PendingRecord(CampaignId id, const journal::Record& record)
      : campaign(id),
        number(record.number()),
        body(record.SerializeAsString()),
        founded_name(record.has_founding() ? std::optional{record.founding().name()}
                                           : std::nullopt),
        seat_keys(record.seat_keys().begin(), record.seat_keys().end()),
        alarm(record.has_alarm() ? std::optional{from_seconds(record.alarm())} : std::nullopt),
        has_milestone(std::any_of(record.events().begin(), record.events().end(), is_milestone)) {
    if (record.has_requested_key()) {
      seat_keys.push_back(record.requested_key());
    }
  }

  CampaignId campaign;
  int number;
  std::string body;
  std::optional<std::string> founded_name;
  std::vector<journal::SeatKey> seat_keys;
  /// The alarm is given only if it changes. `Time{}` means never.
  std::optional<Time> alarm;
  bool has_milestone;
};

/// A batch is stored all together or not at all.
using Batch = std::vector<PendingRecord>;

}  // namespace vedette::host
