#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "server/host/storage/pending_record.h"
#include "server/store/data_folder.h"
#include "server/store/sqlite_file.h"

namespace vedette::store {

/// Drops the notices that the record cancels and adds its own, as part of the caller's transaction.
void queue_notices(SQLite::Database& sqlite, const host::PendingRecord& write);

/// Gives a rebuilt database the notices that wait in the one that it replaces, as far as those can
/// still be read.
void copy_notices(const std::filesystem::path& from, const std::filesystem::path& to);

/// Reads the notices that have yet to go by one route, oldest first, for one thread. Each function
/// may throw if the database cannot be read.
class NoticeQueue {
 public:
  static constexpr int kMaxNotices = 1000;

  /// The folder's database must exist.
  NoticeQueue(const DataFolder& folder, std::function<void(const std::string&)> log,
              wire::Subscription::Route route = wire::Subscription::NO_ROUTE);
  ~NoticeQueue();
  NoticeQueue(const NoticeQueue&) = delete;
  NoticeQueue& operator=(const NoticeQueue&) = delete;

  /// If too many are waiting, the oldest are dropped first, and the log says so.
  std::optional<host::QueuedNotice> oldest();
  /// Removes the notice that `oldest` last returned.
  void remove();

 private:
  std::unique_ptr<SQLite::Database> sqlite_;
  std::function<void(const std::string&)> log_;
  wire::Subscription::Route route_;
  std::int64_t oldest_ = 0;
  /// This is kept in memory too, so that a disk that is full does not make a notice repeat.
  std::int64_t removed_through_ = 0;
};

}  // namespace vedette::store
