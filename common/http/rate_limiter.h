#pragma once

#include <algorithm>
#include <chrono>
#include <map>
#include <string>

namespace vedette::web {

using Clock = std::chrono::steady_clock;

/// Gives each key a burst of turns at once, and after that one in each interval.
class RateLimiter {
 public:
  RateLimiter(int burst, Clock::duration interval)
      : interval_(interval), slack_(interval * (burst - 1)) {}

  /// How long until the key's next turn.
  Clock::duration delay(const std::string& key, Clock::time_point now) const {
    const auto found = rested_.find(key);
    return found == rested_.end() ? Clock::duration{}
                                  : std::max(found->second - slack_ - now, Clock::duration{});
  }

  /// Takes that turn, and says how long to wait for it.
  Clock::duration take(const std::string& key, Clock::time_point now) {
    const Clock::duration wait = delay(key, now);
    charge(key, now, interval_);
    return wait;
  }

  /// Puts its next turns off by that much.
  void charge(const std::string& key, Clock::time_point now, Clock::duration cost) {
    Clock::time_point& rested = rested_[key];
    rested = std::max(rested, now) + cost;
  }

  void give_back(const std::string& key) { rested_[key] -= interval_; }

  void forget_rested(Clock::time_point now) {
    std::erase_if(rested_, [now](const auto& entry) { return entry.second <= now; });
  }

 private:
  Clock::duration interval_;
  Clock::duration slack_;
  /// When each will have its whole burst again.
  std::map<std::string, Clock::time_point> rested_;
};

}  // namespace vedette::web
