#pragma once

#include <algorithm>
#include <chrono>
#include <map>
#include <string>

namespace vedette::web {

using Clock = std::chrono::steady_clock;

/// Allows each key a burst of requests at once, and after that one in each interval.
class RateLimiter {
 public:
  RateLimiter(int burst, Clock::duration interval)
      : interval_(interval), slack_(interval * (burst - 1)) {}

  /// Returns how long the key's next request must wait.
  Clock::duration delay(const std::string& key, Clock::time_point now) const {
    const auto found = refilled_at_.find(key);
    return found == refilled_at_.end() ? Clock::duration{}
                                       : std::max(found->second - slack_ - now, Clock::duration{});
  }

  /// Counts a request, and returns how long it must wait.
  Clock::duration take(const std::string& key, Clock::time_point now) {
    const Clock::duration wait = delay(key, now);
    charge(key, now, interval_);
    return wait;
  }

  /// Delays the key's later requests by that much.
  void charge(const std::string& key, Clock::time_point now, Clock::duration cost) {
    Clock::time_point& refilled_at = refilled_at_[key];
    refilled_at = std::max(refilled_at, now) + cost;
  }

  void refund(const std::string& key) { refilled_at_[key] -= interval_; }

  void forget_refilled(Clock::time_point now) {
    std::erase_if(refilled_at_, [now](const auto& entry) { return entry.second <= now; });
  }

 private:
  Clock::duration interval_;
  Clock::duration slack_;
  /// Holds the time at which each key will have its whole burst again.
  std::map<std::string, Clock::time_point> refilled_at_;
};

}  // namespace vedette::web
