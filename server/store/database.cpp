#include "server/store/database.h"

#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <fmt/format.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include "common/base/failure.h"
#include "common/base/files.h"
#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/crypto/digest.h"

namespace vedette::store {
namespace {

constexpr int kApplicationId = 0x56454445;  // "VEDE"
constexpr int kSchemaVersion = 1;
constexpr int kBusyMilliseconds = 5000;

// `records` is the truth and only grows. The other two tables repeat what it says, so that a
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

// An index on the campaign alone would make a commit write a page for each campaign in it. This one
// starts afresh every 512 records, so a commit writes only its last few pages. Files that have
// the plain index are read by the same query, and get this one when they are opened to write.
constexpr const char* kIndex = R"(
  CREATE INDEX IF NOT EXISTS records_by_stretch ON records (id >> 9, campaign);
  DROP INDEX IF EXISTS records_by_campaign;
)";
constexpr const char* kNextStretch = "SELECT id >> 9 FROM records WHERE id >= (? + 1) << 9 LIMIT 1";
constexpr const char* kRecordsInStretch = R"(
  SELECT body, checksum FROM records
  WHERE campaign = ?1 AND id >> 9 = ?2 AND id BETWEEN ?2 << 9 AND (?2 << 9) + 511
  ORDER BY id
)";

/// SQLite does not notice damage inside a value.
std::int64_t checksum_of(std::string_view body) {
  return static_cast<std::int64_t>(leading_integer(sha256(body)));
}

Failure damage_in(const std::filesystem::path& file, std::string_view detail) {
  return Failure(
      "{} is damaged ({}), and has been left as it is. \"vedette-server restore FILE\" goes back "
      "to a backup.",
      file.string(), printable(detail));
}

/// They must last until the statement has run.
void bind_bytes(SQLite::Statement& statement, int index, const std::string& bytes) {
  statement.bindNoCopy(index, bytes.data(), static_cast<int>(bytes.size()));
}

void add_to_directory(SQLite::Database& sqlite, const host::Write& write) {
  const auto campaign = static_cast<std::int64_t>(write.campaign);
  if (write.founded_name) {
    SQLite::Statement insert{sqlite, "INSERT INTO campaigns VALUES (?, ?)"};
    insert.bind(1, campaign);
    insert.bind(2, *write.founded_name);
    insert.exec();
  }
  for (const journal::SeatKey& key : write.seat_keys) {
    SQLite::Statement insert{sqlite, "INSERT INTO credentials VALUES (?, ?, ?)"};
    insert.bind(1, key.identity());
    insert.bind(2, campaign);
    bind_bytes(insert, 3, key.key());
    insert.exec();
  }
}

/// Visits each record in order, with whether it matches its checksum. `step` says if there is a
/// row.
template <typename Step, typename Visit>
void for_each_record(const SQLite::Database& sqlite, host::CampaignId campaign, Step step,
                     Visit visit) {
  SQLite::Statement next{sqlite, kNextStretch};
  SQLite::Statement row{sqlite, kRecordsInStretch};
  row.bind(1, static_cast<std::int64_t>(campaign));
  for (std::optional<std::int64_t> stretch = 0; stretch; next.tryReset(), row.tryReset()) {
    next.bind(1, *stretch);
    row.bind(2, *stretch);
    // Asked first, since a stretch is complete only once there is another.
    stretch = step(next) ? std::optional{next.getColumn(0).getInt64()} : std::nullopt;
    while (step(row)) {
      const std::string body = row.getColumn(0).getString();
      visit(body, checksum_of(body) == row.getColumn(1).getInt64());
    }
  }
}

/// `write` fills a temporary file, which gets its name only once it is whole and on the disk.
void write_whole(const std::filesystem::path& file,
                 const std::function<void(const std::filesystem::path&)>& write) {
  check_new_file(file);
  const std::filesystem::path part = std::filesystem::absolute(file).string() + ".part";
  try {
    std::filesystem::remove(part);
    write(part);
    sync_to_disk(part);
    std::filesystem::rename(part, file);
    sync_to_disk(part.parent_path());
  } catch (const std::exception& error) {
    std::error_code ignored;
    std::filesystem::remove(part, ignored);
    throw Failure("Cannot write {}: {}.", file.string(), error.what());
  }
}

std::filesystem::path existing_database(const DataFolder& folder) {
  if (!std::filesystem::exists(folder.database())) {
    throw Failure(
        "There is no campaign in {}. Make one with \"vedette-server new\", or choose a folder with "
        "--data.",
        folder.path().string());
  }
  return folder.database();
}
}  // namespace

journal::Record record_in(const std::string& body) {
  journal::Record record;
  ensure(record.ParseFromString(body), "a record with its checksum can be read");
  return record;
}

Database::Database(const DataFolder& folder, Access access)
    : Database(access == Access::kRead ? existing_database(folder) : folder.database(), access) {}

Database::Database(std::filesystem::path file, Access access) : file_(std::move(file)) {
  try {
    sqlite_ = std::make_unique<SQLite::Database>(
        std::filesystem::absolute(file_).string(),
        SQLite::OPEN_NOMUTEX |
            (access == Access::kRead ? SQLite::OPEN_READONLY
                                     : SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE),
        kBusyMilliseconds);
    // A file that is refused must not be changed even by closing it.
    const auto checkpoint_on_close = [this](bool allowed) {
      ::sqlite3_db_config(sqlite_->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, allowed ? 0 : 1,
                          nullptr);
    };
    checkpoint_on_close(false);
    prepare(access);
    checkpoint_on_close(true);
  } catch (const SQLite::Exception& error) {
    if (error.getErrorCode() == SQLITE_CORRUPT || error.getErrorCode() == SQLITE_NOTADB) {
      throw damage_in(file_, error.what());
    }
    throw Failure("Cannot open {}: {}.", file_.string(), error.what());
  }
}

Database::~Database() = default;

void Database::prepare(Access access) {
  const bool blank = sqlite_->execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
  const bool is_ours_to_create = blank && access != Access::kRead;
  if (!is_ours_to_create &&
      sqlite_->execAndGet("PRAGMA application_id").getInt() != kApplicationId) {
    throw Failure("{} is not a Vedette database.", file_.string());
  }
  if (const int version = sqlite_->execAndGet("PRAGMA user_version").getInt();
      version > kSchemaVersion) {
    throw NewerFormat("{} has format {}, and this Vedette reads up to {}. Update Vedette.",
                      file_.string(), version, kSchemaVersion);
  }
  if (access == Access::kRead) {
    return;
  }
  check_structure(false);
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
}

host::Directory Database::directory() {
  host::Directory directory;
  for (SQLite::Statement row{*sqlite_, "SELECT id, name FROM campaigns"}; row.executeStep();) {
    directory.names[host::CampaignId{row.getColumn(0).getInt64()}] = row.getColumn(1).getString();
  }
  for (SQLite::Statement row{*sqlite_, "SELECT identity, campaign, key FROM credentials"};
       row.executeStep();) {
    directory.credentials[row.getColumn(0).getString()] = {
        host::CampaignId{row.getColumn(1).getInt64()}, row.getColumn(2).getString()};
  }
  return directory;
}

std::vector<std::string> Database::records(host::CampaignId campaign) {
  std::vector<std::string> bodies;
  for_each_record(
      *sqlite_, campaign, [](SQLite::Statement& query) { return query.executeStep(); },
      [&bodies](const std::string& body, bool is_sound) {
        bodies.push_back(body);
        if (!is_sound) {
          throw Failure("Record {} is damaged.", bodies.size());
        }
      });
  return bodies;
}

std::vector<journal::Record> Database::surviving_records(host::CampaignId campaign) {
  std::vector<journal::Record> records;
  for_each_record(
      *sqlite_, campaign,
      [](SQLite::Statement& query) { return query.tryExecuteStep() == SQLITE_ROW; },
      [&records](const std::string& body, bool is_sound) {
        if (journal::Record record; is_sound && record.ParseFromString(body)) {
          records.push_back(std::move(record));
        }
      });
  return records;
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
    if (error.getErrorCode() == SQLITE_CORRUPT) {
      throw damage_in(file_, error.what());
    }
    throw;
  }
}

std::optional<Time> Database::last_backup() {
  struct stat status {};

  return ::stat(DataFolder{file_.parent_path()}.backup_stamp().c_str(), &status) == 0
             ? std::optional{from_seconds(status.st_mtime)}
             : std::nullopt;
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
  for (const host::Write& write : batch) {
    insert.tryReset();  // Its last use may have failed.
    insert.bind(1, static_cast<std::int64_t>(write.campaign));
    bind_bytes(insert, 2, write.body);
    insert.bind(3, checksum_of(write.body));
    insert.exec();
    add_to_directory(*sqlite_, write);
  }
  transaction.commit();
}

void Database::back_up(const std::filesystem::path& file) {
  write_whole(file, [this](const std::filesystem::path& part) {
    SQLite::Statement copy{*sqlite_, "VACUUM INTO ?"};
    copy.bind(1, part.string());
    copy.exec();
  });
  DataFolder{file_.parent_path()}.note_backup(file);
}

void Database::copy_campaign(host::CampaignId campaign, const std::filesystem::path& file) {
  host::Batch batch;
  for (const std::string& body : records(campaign)) {
    batch.emplace_back(campaign, record_in(body));
  }
  write_whole(file, [&batch](const std::filesystem::path& part) {
    Database{part, Access::kCopy}.append(batch);
  });
}

}  // namespace vedette::store
