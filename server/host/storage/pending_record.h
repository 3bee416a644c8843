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

/// Returns the name that the record gives its campaign, if it founds or renames it.
inline std::optional<std::string> name_given_by(const journal::Record& record) {
  for (const journal::Event& event : record.events()) {
    if (event.fact().relabelled().has_name()) {
      return event.fact().relabelled().name();
    }
  }
  return record.has_founding() ? std::optional{record.founding().name()} : std::nullopt;
}

/// A notice as it waits in storage to be posted.
struct QueuedNotice {
  std::string campaign;
  std::string text;
  /// A notice with no route is for the club's channel, and has no address.
  wire::Subscription::Route route = wire::Subscription::NO_ROUTE;
  std::string address{};
};

/// A record on its way to storage. It is serialized at once, while it is still in the CPU's cache.
struct PendingRecord {
  PendingRecord(CampaignId id, const journal::Record& record)
      : campaign(id),
        number(record.number()),
        body(record.SerializeAsString()),
        name(name_given_by(record)),
        seat_keys(record.seat_keys().begin(), record.seat_keys().end()),
        alarm(record.has_alarm() ? std::optional{from_seconds(record.alarm())} : std::nullopt),
        has_milestone(std::any_of(record.events().begin(), record.events().end(), is_milestone)) {
    if (record.has_requested_key()) {
      seat_keys.push_back(record.requested_key());
    }
    for (const journal::Event& event : record.events()) {
      if (event.fact().relabelled().has_availability()) {
        availability = event.fact().relabelled().availability();
      }
    }
  }

  CampaignId campaign;
  int number;
  std::string body;
  /// The name and the availability are given only if they change.
  std::optional<std::string> name;
  std::optional<wire::Relabelled::Availability> availability;
  std::vector<journal::SeatKey> seat_keys;
  /// The alarm is given only if it changes. `Time{}` means never.
  std::optional<Time> alarm;
  bool has_milestone;
  /// Notices are stored in the same commit, so that no crash can lose them.
  std::vector<QueuedNotice> notices;
  /// Any notices that still wait for these campaigns and addresses are dropped first.
  std::vector<QueuedNotice> cancelled;
};

/// A batch is stored all together or not at all.
using Batch = std::vector<PendingRecord>;

}  // namespace vedette::host
