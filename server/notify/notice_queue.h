#pragma once

#include <condition_variable>
#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <map>
#include <mutex>
#include <optional>
#include <stop_token>

#include "server/host/scheduling/host_services.h"

namespace vedette::notify {

/// Holds the notices that have yet to be posted, oldest first. Each is also a file in a folder, so
/// that it outlasts the server. Any thread may call it.
class NoticeQueue {
 public:
  static constexpr std::size_t kMaxNotices = 1000;

  struct Entry {
    std::int64_t number;
    host::Notice notice;
  };

  /// Starts with those that an earlier server left in the folder.
  NoticeQueue(std::filesystem::path folder, host::Logger log);

  /// If too many are waiting, the oldest is dropped, and the log says so.
  void add(const host::Notice& notice);
  /// Waits for the oldest notice, which stays until it is removed. Returns nothing once it is
  /// stopped.
  std::optional<Entry> oldest(const std::stop_token& stop);
  void remove(std::int64_t number);

 private:
  std::filesystem::path file_of(std::int64_t number) const;
  /// The caller holds the mutex.
  void erase(std::int64_t number);

  std::filesystem::path folder_;
  host::Logger log_;
  std::mutex mutex_;
  std::condition_variable_any added_;
  std::map<std::int64_t, host::Notice> waiting_;
  std::int64_t last_number_ = 0;
};

}  // namespace vedette::notify
