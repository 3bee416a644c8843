#pragma once

#include <chrono>
#include <cstddef>
#include <map>
#include <optional>
#include <vector>

#include "common/base/clock.h"
#include "server/host/campaign/deadlines.h"
#include "server/host/storage/write.h"

namespace vedette::host {

/// Decides which campaigns to wake, and notices time that passed without the server seeing it.
class Alarms {
 public:
  /// `times` is kept up to date by its owner. `last_running` is what an earlier server's
  /// `accounted_until` last gave.
  Alarms(const std::map<CampaignId, Time>& times, std::optional<Time> last_running, Time now);

  /// `elapsed` is about how long the server has been running since the last call. A campaign that
  /// is returned is left out until it is reported as woken or failed.
  std::vector<CampaignId> take_due(Time now, std::chrono::seconds elapsed);
  /// The gaps for which the campaign's deadline has yet to be moved.
  std::vector<ClockGap> gaps_of(CampaignId id) const;
  /// The campaign has stored its waking, which allowed for that many of its gaps.
  void note_woken(CampaignId id, std::size_t gaps);
  /// The campaign could not be woken, and is tried again in a minute.
  void note_failed(CampaignId id);

  /// Every stored deadline allows for all gaps before this time. Empty if there is no deadline, or
  /// while one has yet to be moved.
  std::optional<Time> accounted_until() const;

 private:
  void add_gap(const ClockGap& gap);

  const std::map<CampaignId, Time>& times_;
  Time last_look_;
  std::map<CampaignId, std::vector<ClockGap>> gaps_;
  /// These campaigns are left out for this long.
  std::map<CampaignId, std::chrono::seconds> waits_;
};

}  // namespace vedette::host
