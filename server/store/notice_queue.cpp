#include "server/store/notice_queue.h"

#include <algorithm>
#include <stdexcept>
#include <utility>
#include <vector>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace vedette::store {
namespace {

std::vector<host::QueuedNotice> surviving_notices(const std::filesystem::path& file) {
  std::vector<host::QueuedNotice> notices;
  try {
    const std::unique_ptr<SQLite::Database> sqlite = open_to_read(file);
    for (SQLite::Statement row{*sqlite, "SELECT campaign, text FROM notices ORDER BY id"};
         row.executeStep();) {
      notices.push_back({row.getColumn(0).getString(), row.getColumn(1).getString()});
    }
  } catch (const std::runtime_error&) {
    // The file may be missing, damaged or without the table, and none of those may stop a restore.
    return notices;
  }
  return notices;
}

}  // namespace

void add_notice(SQLite::Database& sqlite, const host::QueuedNotice& notice) {
  // No number is used twice, even once the queue has been empty.
  sqlite.exec(
      "CREATE TABLE IF NOT EXISTS notices "
      "(id INTEGER PRIMARY KEY AUTOINCREMENT, campaign TEXT NOT NULL, text TEXT NOT NULL)");
  SQLite::Statement insert{sqlite, "INSERT INTO notices (campaign, text) VALUES (?, ?)"};
  insert.bind(1, notice.campaign);
  insert.bind(2, notice.text);
  insert.exec();
}

void copy_notices(const std::filesystem::path& from, const std::filesystem::path& to) {
  const std::unique_ptr<SQLite::Database> rebuilt = open_to_write(to);
  SQLite::Transaction transaction{*rebuilt};
  for (const host::QueuedNotice& notice : surviving_notices(from)) {
    add_notice(*rebuilt, notice);
  }
  transaction.commit();
}

NoticeQueue::NoticeQueue(const DataFolder& folder, std::function<void(const std::string&)> log)
    : sqlite_(open_to_write(folder.database())), log_(std::move(log)) {
  // Play must not wait for a sync here. A removal that is lost only repeats a post.
  sqlite_->exec("PRAGMA synchronous = NORMAL");
  // This may be the last connection to close, and must then leave the file whole by itself.
  ::sqlite3_db_config(sqlite_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

NoticeQueue::~NoticeQueue() = default;

std::optional<host::QueuedNotice> NoticeQueue::oldest() {
  if (!sqlite_->tableExists("notices")) {
    return std::nullopt;
  }
  if (const std::int64_t newest = sqlite_->execAndGet("SELECT max(id) FROM notices").getInt64();
      std::max(sqlite_->execAndGet("SELECT min(id) FROM notices").getInt64(),
               removed_through_ + 1) <= newest - kMaxNotices) {
    log_(fmt::format("Over {} notices are waiting to be posted, so the oldest is dropped.",
                     kMaxNotices));
    oldest_ = newest - kMaxNotices;
    remove();
  }
  SQLite::Statement row{*sqlite_, "SELECT * FROM notices WHERE id > ? ORDER BY id LIMIT 1"};
  row.bind(1, removed_through_);
  if (!row.executeStep()) {
    return std::nullopt;
  }
  oldest_ = row.getColumn(0).getInt64();
  return host::QueuedNotice{row.getColumn(1).getString(), row.getColumn(2).getString()};
}

void NoticeQueue::remove() {
  removed_through_ = oldest_;
  sqlite_->tryExec(fmt::format("DELETE FROM notices WHERE id <= {}", oldest_));
}

}  // namespace vedette::store
