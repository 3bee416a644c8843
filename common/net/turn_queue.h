#pragma once

#include <deque>
#include <functional>
#include <utility>

namespace vedette {

/// Lets one user at a time go ahead, in the order in which they asked. It belongs to one thread.
class TurnQueue {
 public:
  /// Calls `start` once every earlier turn has ended, which may be at once.
  void ask_for_turn(std::function<void()> start) {
    if (std::exchange(is_taken_, true)) {
      waiting_.push_back(std::move(start));
    } else {
      start();
    }
  }

  void end_turn() {
    is_taken_ = !waiting_.empty();
    if (is_taken_) {
      const std::function<void()> start = std::move(waiting_.front());
      waiting_.pop_front();
      start();
    }
  }

 private:
  std::deque<std::function<void()>> waiting_;
  bool is_taken_ = false;
};

}  // namespace vedette
