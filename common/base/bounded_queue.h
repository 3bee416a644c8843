#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <mutex>
#include <optional>
#include <stop_token>
#include <utility>

namespace vedette {

/// Holds jobs for other threads. Adding one never blocks: if too many are waiting, the oldest is
/// dropped.
template <typename Job>
class BoundedQueue {
 public:
  explicit BoundedQueue(std::size_t capacity) : capacity_(capacity) {}

  void add(Job job) {
    const std::scoped_lock lock{mutex_};
    if (waiting_.size() == capacity_) {
      waiting_.pop_front();
    }
    waiting_.push_back(std::move(job));
    wakeup_.notify_one();
  }

  /// Waits for the oldest job. Returns nothing once it is stopped, even if some are left.
  std::optional<Job> take(const std::stop_token& stop) {
    std::unique_lock lock{mutex_};
    if (!wakeup_.wait(lock, stop, [this] { return !waiting_.empty(); }) || stop.stop_requested()) {
      return std::nullopt;
    }
    std::optional<Job> job = std::move(waiting_.front());
    waiting_.pop_front();
    return job;
  }

 private:
  std::size_t capacity_;
  std::mutex mutex_;
  std::condition_variable_any wakeup_;
  std::deque<Job> waiting_;
};

}  // namespace vedette
