#include "server/store/database.h"

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "common/base/failure.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/crypto/digest.h"
#include "common/platform/file.h"
#include "common/platform/files.h"
#include "server/scenario/pictures/picture_cleaning.h"
#include "server/store/notice_queue.h"
#include "server/store/picture_folder.h"

namespace vedette::store {
namespace {

constexpr int kApplicationId = 0x56454445;  // "VEDE"
constexpr int kSchemaVersion = 1;

// `records` is the truth and only grows. The other tables repeat what it says, so that a
// server can start without reading it.
constexpr const char* kSchema = R"(
  CREATE TABLE records (
    id INTEGER PRIMARY KEY,
    campaign INTEGER NOT NULL,
    body BLOB NOT NULL,
    checksum INTEGER NOT NULL);
  CREATE TABLE campaigns (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE credentials (
    identity TEXT PRIMARY KEY,
    campaign INTEGER NOT NULL,
    key BLOB NOT NULL);
)";

// These tables are made when they are first needed, so that a file without them is still format 1.
constexpr const char* kClosed =
    "CREATE TABLE IF NOT EXISTS closed (campaign INTEGER PRIMARY KEY, availability INTEGER NOT "
    "NULL)";
constexpr const char* kAlarms =
    "CREATE TABLE IF NOT EXISTS alarms (campaign INTEGER PRIMARY KEY, time INTEGER NOT NULL)";

// An index on the campaign alone would make a commit write a page for each campaign in it. This one
// starts afresh every 512 records, so a commit writes only its last few pages. Files that have
// the plain index are read by the same query, and get this one when they are opened to write.
constexpr const char* kIndex = R"(
  CREATE INDEX IF NOT EXISTS records_by_stretch ON records (id >> 9, campaign);
  DROP INDEX IF EXISTS records_by_campaign;
)";
constexpr const char* kNextSegment = "SELECT id >> 9 FROM records WHERE id >= (? + 1) << 9 LIMIT 1";
constexpr const char* kRecordsInSegment = R"(
  SELECT body, checksum FROM records
  WHERE campaign = ?1 AND id >> 9 = ?2 AND id BETWEEN ?2 << 9 AND (?2 << 9) + 511
  ORDER BY id
)";

/// SQLite does not notice damage inside a value.
std::int64_t checksum_of(std::string_view body) {
  return static_cast<std::int64_t>(leading_integer(sha256(body)));
}

/// The bytes must last until the statement has run.
void bind_bytes(SQLite::Statement& statement, int index, const std::string& bytes) {
  statement.bindNoCopy(index, bytes.data(), static_cast<int>(bytes.size()));
}

void add_to_index(SQLite::Database& sqlite, const host::PendingRecord& write) {
  const auto campaign = static_cast<std::int64_t>(write.campaign);
  if (write.name) {
    SQLite::Statement insert{
        sqlite, "INSERT INTO campaigns VALUES (?1, ?2) ON CONFLICT (id) DO UPDATE SET name = ?2"};
    insert.bind(1, campaign);
    insert.bind(2, *write.name);
    insert.exec();
  }
  if (write.availability) {
    sqlite.exec(kClosed);
    SQLite::Statement replace{sqlite, "REPLACE INTO closed VALUES (?, ?)"};
    replace.bind(1, campaign);
    replace.bind(2, *write.availability);
    replace.exec();
  }
  if (write.alarm) {
    sqlite.exec(kAlarms);
    SQLite::Statement replace{sqlite, "REPLACE INTO alarms VALUES (?, ?)"};
    replace.bind(1, campaign);
    replace.bind(2, to_seconds(*write.alarm));
    replace.exec();
  }
  for (const journal::SeatKey& key : write.seat_keys) {
    // A code that a seat asked for is in two records: when it is made, and when it is first used.
    SQLite::Statement insert{sqlite,
                             "INSERT INTO credentials SELECT ?1, ?2, ?3 WHERE NOT EXISTS "
                             "(SELECT 1 FROM credentials WHERE identity = ?1 AND campaign = ?2)"};
    insert.bind(1, key.identity());
    insert.bind(2, campaign);
    bind_bytes(insert, 3, key.key());
    insert.exec();
  }
}

/// Visits each record in order, with whether it matches its checksum. An automatic backup's records
/// come with their pictures. `step` says if there is a row.
template <typename Step>
void for_each_record(const SQLite::Database& sqlite, const PictureFolder& pictures,
                     host::CampaignId campaign, Step step,
                     const std::function<void(std::string, bool)>& visit) {
  const bool may_lack_pictures = pictures.exists();
  SQLite::Statement next{sqlite, kNextSegment};
  SQLite::Statement row{sqlite, kRecordsInSegment};
  row.bind(1, static_cast<std::int64_t>(campaign));
  for (std::optional<std::int64_t> segment = 0; segment; next.tryReset(), row.tryReset()) {
    next.bind(1, *segment);
    row.bind(2, *segment);
    // Asked first, since a stretch is complete only once there is another.
    segment = step(next) ? std::optional{next.getColumn(0).getInt64()} : std::nullopt;
    while (step(row)) {
      std::string body = row.getColumn(0).getString();
      const bool is_sound = checksum_of(body) == row.getColumn(1).getInt64();
      if (journal::Record record; may_lack_pictures && is_sound && record.ParseFromString(body) &&
                                  pictures.give_back_to(record)) {
        body = record.SerializeAsString();
      }
      visit(std::move(body), is_sound);
    }
  }
}

/// A campaign from the first release holds its map's file as it was given, with any GPS position.
/// A copy may go to another host, so it has only the picture. Returns true if the record changed.
bool clean_picture_in(journal::Record& record) {
  const std::string& stored = record.founding().scenario().picture();
  std::string clean = scenario::clean_picture(stored);
  if (clean == stored) {
    return false;
  }
  record.mutable_founding()->mutable_scenario()->set_picture(std::move(clean));
  return true;
}

void clean_pictures_in(const std::filesystem::path& file) {
  const std::unique_ptr<SQLite::Database> sqlite = open_to_write(file);
  sqlite->exec("PRAGMA journal_mode = OFF; PRAGMA secure_delete = ON");
  for (SQLite::Statement first{*sqlite,
                               "SELECT min(id), body, checksum FROM records GROUP BY campaign"};
       first.executeStep();) {
    std::string body = first.getColumn(1).getString();
    if (journal::Record record; checksum_of(body) == first.getColumn(2).getInt64() &&
                                record.ParseFromString(body) && clean_picture_in(record)) {
      body = record.SerializeAsString();
      SQLite::Statement update{*sqlite, "UPDATE records SET body = ?, checksum = ? WHERE id = ?"};
      bind_bytes(update, 1, body);
      update.bind(2, checksum_of(body));
      update.bind(3, first.getColumn(0).getInt64());
      update.exec();
    }
  }
}

/// `write` fills a temporary file, which gets its name only once it is whole and on the disk.
void write_whole(const std::filesystem::path& file,
                 const std::function<void(const std::filesystem::path&)>& write) {
  const std::filesystem::path part = std::filesystem::absolute(file).string() + ".part";
  try {
    std::filesystem::remove(part);
    write(part);
    restrict_to_owner(part);
    sync_to_disk(part);
    rename_durably(part, file);
  } catch (const std::exception& error) {
    std::error_code ignored;
    std::filesystem::remove(part, ignored);
    const std::string_view cause = error.what();
    throw Failure("Cannot write {}: {}{}", file.string(), cause, cause.ends_with('.') ? "" : ".");
  }
}

/// A new database appears whole, so that an empty file is always a damaged one.
std::filesystem::path database_in(const DataFolder& folder, Database::Access access) {
  std::filesystem::path file = folder.database();
  if (std::filesystem::exists(file) || has_log(file)) {
    return file;
  }
  if (access == Database::Access::kRead) {
    throw Failure("There is no campaign in {}. {}", folder.path().string(),
                  folder.backups_by_campaign().empty()
                      ? R"(Make one with "vedette-server new", or choose a folder with --data.)"
                      : "\n" + folder.recovery_advice());
  }
  write_whole(file, [](const std::filesystem::path& part) {
    const Database blank{part, Database::Access::kCopy};
  });
  return file;
}

}  // namespace

journal::Record record_in(const std::string& body) {
  journal::Record record;
  ensure(record.ParseFromString(body), "a record with its checksum can be read");
  return record;
}

Database::Database(const DataFolder& folder, Access access)
    : Database(database_in(folder, access), access) {}

Database::Database(std::filesystem::path file, Access access) : file_(std::move(file)) {
  try {
    sqlite_ = access == Access::kRead ? open_to_read(file_) : open_to_write(file_);
    prepare(access);
    ::sqlite3_db_config(sqlite_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 0, nullptr);
  } catch (const SQLite::Exception& error) {
    rethrow(file_, error);
  }
}

Database::~Database() = default;

void Database::prepare(Access access) {
  const bool blank = access != Access::kRead && std::filesystem::file_size(file_) == 0;
  if (!blank && sqlite_->execAndGet("PRAGMA application_id").getInt() != kApplicationId) {
    throw DamagedFile("{} is not a Vedette database.", file_.string());
  }
  if (const int version = sqlite_->execAndGet("PRAGMA user_version").getInt();
      version > kSchemaVersion) {
    throw NewerFormat("{} has format {}, and this Vedette reads up to {}. Update Vedette.",
                      file_.string(), version, kSchemaVersion);
  }
  if (access == Access::kRead) {
    // A record is seldom read twice, and the system keeps its own cache.
    sqlite_->exec("PRAGMA cache_size = 32");
    return;
  }
  check_structure(false);
  if (is_read_only()) {
    return;
  }
  sqlite_->exec(access == Access::kCopy ? "PRAGMA journal_mode = OFF; PRAGMA synchronous = OFF"
                                        : "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (blank) {
    SQLite::Transaction transaction{*sqlite_};
    sqlite_->exec(fmt::format("{} {} PRAGMA application_id = {}; PRAGMA user_version = {}", kSchema,
                              kIndex, kApplicationId, kSchemaVersion));
    transaction.commit();
  } else {
    sqlite_->tryExec(kIndex);  // Only speed depends on it, so a full disk is no reason to stop.
  }
  // On Windows these files would otherwise have the rights of a folder that others may share.
  for (const char* suffix : {"", "-wal", "-shm"}) {
    restrict_to_owner(file_.string() + suffix);
  }
}

host::CampaignIndex Database::campaign_index() try {
  host::CampaignIndex campaign_index;
  for (SQLite::Statement row{*sqlite_, "SELECT id, name FROM campaigns"}; row.executeStep();) {
    campaign_index.names[host::CampaignId{row.getColumn(0).getInt64()}] =
        row.getColumn(1).getString();
  }
  for (SQLite::Statement row{*sqlite_, "SELECT identity, campaign, key FROM credentials"};
       row.executeStep();) {
    campaign_index.credentials[row.getColumn(0).getString()] = {
        host::CampaignId{row.getColumn(1).getInt64()}, row.getColumn(2).getString()};
  }
  if (sqlite_->tableExists("closed")) {
    for (SQLite::Statement row{*sqlite_, "SELECT * FROM closed WHERE availability != 0"};
         row.executeStep();) {
      campaign_index.closed[host::CampaignId{row.getColumn(0).getInt64()}] =
          static_cast<wire::Relabelled::Availability>(row.getColumn(1).getInt());
    }
  }
  if (sqlite_->tableExists("alarms")) {
    for (SQLite::Statement row{*sqlite_, "SELECT campaign, time FROM alarms WHERE time != 0"};
         row.executeStep();) {
      campaign_index.alarms[host::CampaignId{row.getColumn(0).getInt64()}] =
          from_seconds(row.getColumn(1).getInt64());
    }
  }
  return campaign_index;
} catch (const SQLite::Exception& error) {
  rethrow(file_, error);
}

std::vector<std::string> Database::records(host::CampaignId campaign) {
  std::vector<std::string> bodies;
  read_records(campaign, [&bodies](std::string body) { bodies.push_back(std::move(body)); });
  return bodies;
}

int Database::record_count(host::CampaignId campaign) {
  SQLite::Statement count{*sqlite_, "SELECT count(*) FROM records WHERE campaign = ?"};
  count.bind(1, static_cast<std::int64_t>(campaign));
  count.executeStep();
  return count.getColumn(0).getInt();
}

void Database::read_records(host::CampaignId campaign,
                            const std::function<void(std::string)>& visit) try {
  for_each_record(
      *sqlite_, PictureFolder::beside(file_), campaign,
      [](SQLite::Statement& query) { return query.executeStep(); },
      [&visit, number = 0](std::string body, bool is_sound) mutable {
        if (++number; !is_sound) {
          throw Failure("Record {} is damaged.", number);
        }
        visit(std::move(body));
      });
} catch (const SQLite::Exception& error) {
  rethrow(file_, error);
}

std::vector<journal::Record> Database::surviving_records(host::CampaignId campaign) {
  std::vector<journal::Record> records;
  for_each_record(
      *sqlite_, PictureFolder::beside(file_), campaign,
      [](SQLite::Statement& query) { return query.tryExecuteStep() == SQLITE_ROW; },
      [&records](const std::string& body, bool is_sound) {
        if (journal::Record record; is_sound && record.ParseFromString(body)) {
          records.push_back(std::move(record));
        }
      });
  return records;
}

std::string Database::last_record_mark() {
  return sqlite_
      ->execAndGet("SELECT (SELECT id || ' ' || checksum FROM records ORDER BY id DESC LIMIT 1)")
      .getString();
}

std::set<host::CampaignId> Database::changed_since(const std::string& mark) {
  SQLite::Statement row{*sqlite_, R"(
    SELECT DISTINCT campaign FROM records WHERE id > ifnull(
      (SELECT id FROM records WHERE id = CAST(?1 AS INTEGER) AND id || ' ' || checksum = ?1), 0))"};
  row.bind(1, mark);
  std::set<host::CampaignId> campaigns;
  while (row.executeStep()) {
    campaigns.insert(host::CampaignId{row.getColumn(0).getInt64()});
  }
  return campaigns;
}

void Database::check_structure(bool thorough) {
  try {
    const std::string verdict =
        sqlite_->execAndGet(thorough ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)")
            .getString();
    if (verdict != "ok") {
      throw damage_in(file_, split(verdict, '\n').back());
    }
  } catch (const SQLite::Exception& error) {
    rethrow(file_, error);
  }
}

std::optional<Time> Database::last_backup() {
  return DataFolder{file_.parent_path()}.last_backup();
}

bool Database::is_read_only() const {
  return ::sqlite3_db_readonly(sqlite_->getHandle(), "main") == 1;
}

void Database::checkpoint() {
  sqlite_->tryExec("PRAGMA wal_checkpoint(PASSIVE)");
}

void Database::append(const host::Batch& batch) {
  try {
    insert(batch);
  } catch (const SQLite::Exception&) {
    // If only the sync failed, the batch is still in the log, and a crash would bring back what is
    // about to be refused. Any other commit writes over it.
    sqlite_->tryExec(fmt::format("PRAGMA user_version = {}", kSchemaVersion));
    throw;
  }
}

void Database::insert(const host::Batch& batch) {
  SQLite::Transaction transaction{*sqlite_};
  if (insert_record_ == nullptr) {
    insert_record_ = std::make_unique<SQLite::Statement>(
        *sqlite_, "INSERT INTO records (campaign, body, checksum) VALUES (?, ?, ?)");
  }
  SQLite::Statement& insert = *insert_record_;
  for (const host::PendingRecord& write : batch) {
    insert.tryReset();  // Its last use may have failed.
    insert.bind(1, static_cast<std::int64_t>(write.campaign));
    bind_bytes(insert, 2, write.body);
    insert.bind(3, checksum_of(write.body));
    insert.exec();
    add_to_index(*sqlite_, write);
    queue_notices(*sqlite_, write);
  }
  transaction.commit();
}

void Database::back_up(const std::filesystem::path& file) {
  check_new_file(file);
  write_whole(file, [this](const std::filesystem::path& part) {
    SQLite::Statement copy{*sqlite_, "VACUUM INTO ?"};
    copy.bind(1, part.string());
    copy.exec();
    clean_pictures_in(part);
  });
  DataFolder{file_.parent_path()}.record_backup(file);
}

void Database::copy_campaign(host::CampaignId campaign, const std::filesystem::path& file,
                             const std::function<void(journal::Record&)>& edit) {
  check_new_file(file);
  write_whole(file, [&](const std::filesystem::path& part) {
    Database copy{part, Access::kCopy};
    host::Batch batch;
    std::size_t bytes = 0;
    read_records(campaign, [&](const std::string& body) {
      journal::Record record = record_in(body);
      clean_picture_in(record);
      if (edit) {
        edit(record);
      }
      batch.emplace_back(campaign, record);
      // One large sync at the end would keep the disk from the players' orders.
      bytes += batch.back().body.size();
      if (bytes >= limits::kMebibyte) {
        copy.append(std::exchange(batch, {}));
        sync_to_disk(part);
        bytes = 0;
      }
    });
    copy.append(batch);
  });
}

}  // namespace vedette::store
