#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "common/base/clock.h"
#include "server/host/campaign/deadline_keeper.h"
#include "server/host/storage/pending_record.h"

namespace vedette::host {

/// Decides which campaigns to wake, and notices time that passed without the server seeing it.
class AlarmClock {
 public:
  /// `times` is kept up to date by its owner. `last_running` is what an earlier server's
  /// `accounted_until` last gave.
  AlarmClock(const std::map<CampaignId, Time>& times, std::optional<Time> last_running, Time now);

  /// Returns the campaigns that are due, and leaves each out until it is marked as woken or failed.
  /// `elapsed` is about how long the server has been running since the last call.
  std::vector<CampaignId> take_due(Time now, std::chrono::seconds elapsed);
  /// Returns the gaps for which the campaign's deadline has yet to be moved.
  std::vector<ClockGap> gaps_of(CampaignId id) const;
  /// Records that the campaign has stored its waking, which allowed for that many of its gaps.
  void mark_woken(CampaignId id, std::size_t gaps);
  /// Has a campaign that could not be woken tried again in a minute.
  void mark_failed(CampaignId id);

  /// Returns a time before which every stored deadline allows for all gaps. Returns nothing if
  /// there is no deadline, or while one has yet to be moved.
  std::optional<Time> accounted_until() const;

 private:
  void add_gap(const ClockGap& gap);

  const std::map<CampaignId, Time>& times_;
  Time last_look_;
  std::map<CampaignId, std::vector<ClockGap>> gaps_;
  /// Holds how much longer each of these campaigns is left out.
  std::map<CampaignId, std::chrono::seconds> waits_;
};

}  // namespace vedette::host
