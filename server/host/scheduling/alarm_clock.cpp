#include "server/host/scheduling/alarm_clock.h"

#include <utility>

namespace vedette::host {

AlarmClock::AlarmClock(const std::map<CampaignId, Time>& times, std::optional<Time> last_running,
                       Time now)
    : times_(times), last_look_(now) {
  add_gap({last_running, now});
}

std::vector<CampaignId> AlarmClock::take_due(Time now, std::chrono::seconds elapsed) {
  // A busy machine may be this late in looking at the clock.
  constexpr std::chrono::seconds kTolerance{5};

  if (const Time expected = std::exchange(last_look_, now) + elapsed;
      std::chrono::abs(now - expected) > kTolerance) {
    add_gap({expected, now});
  }
  for (auto& [id, wait] : waits_) {
    wait -= elapsed;
  }
  std::erase_if(waits_, [](const auto& entry) { return entry.second <= std::chrono::seconds{}; });
  std::erase_if(gaps_, [this](const auto& entry) { return !times_.contains(entry.first); });
  std::vector<CampaignId> due;
  for (const auto& [id, time] : times_) {
    if ((time <= now || gaps_.contains(id)) &&
        waits_.try_emplace(id, std::chrono::seconds::max()).second) {
      due.push_back(id);
    }
  }
  return due;
}

std::vector<ClockGap> AlarmClock::gaps_of(CampaignId id) const {
  return gaps_.contains(id) ? gaps_.at(id) : std::vector<ClockGap>{};
}

void AlarmClock::mark_woken(CampaignId id, std::size_t gaps) {
  waits_.erase(id);
  if (std::vector<ClockGap>& left = gaps_[id]; gaps < left.size()) {
    left.erase(left.begin(), left.begin() + static_cast<std::ptrdiff_t>(gaps));
  } else {
    gaps_.erase(id);
  }
}

void AlarmClock::mark_failed(CampaignId id) {
  waits_[id] = std::chrono::minutes{1};
}

std::optional<Time> AlarmClock::accounted_until() const {
  return times_.empty() || !gaps_.empty() ? std::nullopt : std::optional{last_look_};
}

void AlarmClock::add_gap(const ClockGap& gap) {
  for (const auto& [id, time] : times_) {
    gaps_[id].push_back(gap);
  }
}

}  // namespace vedette::host
