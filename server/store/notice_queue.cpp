#include "server/store/notice_queue.h"

#include <algorithm>
#include <array>
#include <stdexcept>
#include <utility>
#include <vector>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

namespace vedette::store {
namespace {

using Route = wire::Subscription::Route;

/// Each route has a queue of its own, so that one that is down holds up no other.
std::string table_of(Route route) {
  constexpr std::array<std::string_view, wire::Subscription::Route_ARRAYSIZE> kTables{
      "notices", "mail_notices", "ntfy_notices"};
  return std::string{kTables.at(static_cast<std::size_t>(route))};
}

bool has_addresses(Route route) {
  return route != wire::Subscription::NO_ROUTE;
}

host::QueuedNotice notice_in(SQLite::Statement& row, Route route) {
  return {row.getColumn("campaign").getString(), row.getColumn("text").getString(), route,
          has_addresses(route) ? row.getColumn("address").getString() : ""};
}

std::vector<host::QueuedNotice> surviving_notices(const std::filesystem::path& file, Route route) {
  std::vector<host::QueuedNotice> notices;
  try {
    const std::unique_ptr<SQLite::Database> sqlite = open_to_read(file);
    for (SQLite::Statement row{*sqlite,
                               fmt::format("SELECT * FROM {} ORDER BY id", table_of(route))};
         row.executeStep();) {
      notices.push_back(notice_in(row, route));
    }
  } catch (const std::runtime_error&) {
    // The file may be missing, damaged or without the table, and none of those may stop a restore.
    return notices;
  }
  return notices;
}

void add_notice(SQLite::Database& sqlite, const host::QueuedNotice& notice) {
  const bool has_address = has_addresses(notice.route);
  // No number is used twice, even once the queue has been empty.
  sqlite.exec(fmt::format(
      "CREATE TABLE IF NOT EXISTS {} "
      "(id INTEGER PRIMARY KEY AUTOINCREMENT, campaign TEXT NOT NULL, text TEXT NOT NULL{})",
      table_of(notice.route), has_address ? ", address TEXT NOT NULL" : ""));
  SQLite::Statement insert{sqlite, fmt::format("INSERT INTO {} VALUES (NULL, ?, ?{})",
                                               table_of(notice.route), has_address ? ", ?" : "")};
  insert.bind(1, notice.campaign);
  insert.bind(2, notice.text);
  if (has_address) {
    insert.bind(3, notice.address);
  }
  insert.exec();
}

}  // namespace

void queue_notices(SQLite::Database& sqlite, const host::PendingRecord& write) {
  for (const host::QueuedNotice& notice : write.cancelled) {
    if (const std::string table = table_of(notice.route); sqlite.tableExists(table)) {
      SQLite::Statement removal{
          sqlite, fmt::format("DELETE FROM {} WHERE campaign = ? AND address = ?", table)};
      removal.bind(1, notice.campaign);
      removal.bind(2, notice.address);
      removal.exec();
    }
  }
  for (const host::QueuedNotice& notice : write.notices) {
    add_notice(sqlite, notice);
  }
}

void copy_notices(const std::filesystem::path& from, const std::filesystem::path& to) {
  const std::unique_ptr<SQLite::Database> rebuilt = open_to_write(to);
  SQLite::Transaction transaction{*rebuilt};
  for (int route = 0; route < wire::Subscription::Route_ARRAYSIZE; ++route) {
    for (const host::QueuedNotice& notice : surviving_notices(from, static_cast<Route>(route))) {
      add_notice(*rebuilt, notice);
    }
  }
  transaction.commit();
}

NoticeQueue::NoticeQueue(const DataFolder& folder, std::function<void(const std::string&)> log,
                         Route route)
    : sqlite_(open_to_write(folder.database())), log_(std::move(log)), route_(route) {
  // Play must not wait for a sync here. A removal that is lost only repeats a post.
  sqlite_->exec("PRAGMA synchronous = NORMAL");
  // This may be the last connection to close, and must then leave the file whole by itself.
  ::sqlite3_db_config(sqlite_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
}

NoticeQueue::~NoticeQueue() = default;

std::optional<host::QueuedNotice> NoticeQueue::oldest() {
  const std::string table = table_of(route_);
  if (!sqlite_->tableExists(table)) {
    return std::nullopt;
  }
  if (const std::int64_t newest = sqlite_->execAndGet("SELECT max(id) FROM " + table).getInt64();
      std::max(sqlite_->execAndGet("SELECT min(id) FROM " + table).getInt64(),
               removed_through_ + 1) <= newest - kMaxNotices) {
    log_(fmt::format("Over {} notices are waiting to be posted, so the oldest is dropped.",
                     kMaxNotices));
    oldest_ = newest - kMaxNotices;
    remove();
  }
  SQLite::Statement row{*sqlite_,
                        fmt::format("SELECT * FROM {} WHERE id > ? ORDER BY id LIMIT 1", table)};
  row.bind(1, removed_through_);
  if (!row.executeStep()) {
    return std::nullopt;
  }
  oldest_ = row.getColumn(0).getInt64();
  return notice_in(row, route_);
}

void NoticeQueue::remove() {
  removed_through_ = oldest_;
  sqlite_->tryExec(fmt::format("DELETE FROM {} WHERE id <= {}", table_of(route_), oldest_));
}

}  // namespace vedette::store
