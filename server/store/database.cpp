#include "server/store/database.h"

#include <utility>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fcntl.h>
#include <sys/stat.h>

#include "common/base/failure.h"
#include "common/base/files.h"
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
  CREATE INDEX records_by_campaign ON records (campaign);
  CREATE TABLE campaigns (id INTEGER PRIMARY KEY, name TEXT NOT NULL UNIQUE);
  CREATE TABLE credentials (
    identity TEXT PRIMARY KEY,
    campaign INTEGER NOT NULL,
    key BLOB NOT NULL);
)";

/// SQLite does not notice damage inside a value.
std::int64_t checksum_of(std::string_view body) {
  return static_cast<std::int64_t>(leading_integer(sha256(body)));
}

void bind_bytes(SQLite::Statement& statement, int index, const std::string& bytes) {
  statement.bind(index, bytes.data(), static_cast<int>(bytes.size()));
}

void add_to_directory(SQLite::Database& sqlite, const host::Write& write) {
  const auto campaign = static_cast<std::int64_t>(write.campaign);
  if (write.record.has_founding()) {
    SQLite::Statement insert{sqlite, "INSERT INTO campaigns VALUES (?, ?)"};
    insert.bind(1, campaign);
    insert.bind(2, write.record.founding().name());
    insert.exec();
  }
  for (const journal::SeatKey& key : write.record.seat_keys()) {
    SQLite::Statement insert{sqlite, "INSERT INTO credentials VALUES (?, ?, ?)"};
    insert.bind(1, key.identity());
    insert.bind(2, campaign);
    bind_bytes(insert, 3, key.key());
    insert.exec();
  }
}

}  // namespace

Database::Database(DataFolder folder, Access access) : folder_(std::move(folder)) {
  const std::filesystem::path file = folder_.database();
  if (access == Access::kRead && !std::filesystem::exists(file)) {
    throw Failure(
        "There is no campaign in {}. Make one with \"vedette-server new\", or choose a folder with "
        "--data.",
        folder_.path().string());
  }
  try {
    sqlite_ = std::make_unique<SQLite::Database>(std::filesystem::absolute(file).string(),
                                                 access == Access::kRead
                                                     ? SQLite::OPEN_READONLY
                                                     : SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE,
                                                 kBusyMilliseconds);
    prepare(access);
  } catch (const SQLite::Exception& error) {
    throw Failure("Cannot open {}: {}.", file.string(), error.what());
  }
}

Database::~Database() = default;

void Database::prepare(Access access) {
  const bool blank = sqlite_->execAndGet("SELECT count(*) FROM sqlite_schema").getInt() == 0;
  const bool is_ours_to_create = blank && access == Access::kWrite;
  if (!is_ours_to_create &&
      sqlite_->execAndGet("PRAGMA application_id").getInt() != kApplicationId) {
    throw Failure("{} is not a Vedette database.", folder_.database().string());
  }
  if (const int version = sqlite_->execAndGet("PRAGMA user_version").getInt();
      version > kSchemaVersion) {
    throw Failure("{} has format {}, and this Vedette reads up to {}. Update Vedette.",
                  folder_.database().string(), version, kSchemaVersion);
  }
  if (access == Access::kRead) {
    return;
  }
  sqlite_->exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
  if (blank) {
    SQLite::Transaction transaction{*sqlite_};
    sqlite_->exec(fmt::format("{} PRAGMA application_id = {}; PRAGMA user_version = {}", kSchema,
                              kApplicationId, kSchemaVersion));
    transaction.commit();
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
  SQLite::Statement row{*sqlite_,
                        "SELECT body, checksum FROM records WHERE campaign = ? ORDER BY id"};
  row.bind(1, static_cast<std::int64_t>(campaign));
  std::vector<std::string> bodies;
  while (row.executeStep()) {
    if (checksum_of(bodies.emplace_back(row.getColumn(0).getString())) !=
        row.getColumn(1).getInt64()) {
      throw Failure("Record {} is damaged.", bodies.size());
    }
  }
  return bodies;
}

std::optional<Time> Database::last_backup() {
  struct stat status {};
  return ::stat(folder_.backup_stamp().c_str(), &status) == 0
             ? std::optional{from_seconds(status.st_mtime)}
             : std::nullopt;
}

void Database::append(const host::Batch& batch) {
  SQLite::Transaction transaction{*sqlite_};
  SQLite::Statement insert{*sqlite_,
                           "INSERT INTO records (campaign, body, checksum) VALUES (?, ?, ?)"};
  for (const host::Write& write : batch) {
    const std::string body = write.record.SerializeAsString();
    insert.bind(1, static_cast<std::int64_t>(write.campaign));
    bind_bytes(insert, 2, body);
    insert.bind(3, checksum_of(body));
    insert.exec();
    insert.reset();
    add_to_directory(*sqlite_, write);
  }
  transaction.commit();
}

void Database::back_up(const std::filesystem::path& file) {
  write_new_file(file, "");
  try {
    SQLite::Statement copy{*sqlite_, "VACUUM INTO ?"};
    copy.bind(1, std::filesystem::absolute(file).string());
    copy.exec();
    // VACUUM INTO leaves its output unsynced.
    if (::fsync(Descriptor{::open(file.c_str(), O_RDONLY | O_CLOEXEC)}.get()) != 0) {
      throw Failure("{}", system_error_text());
    }
  } catch (const std::exception& error) {
    std::filesystem::remove(file);
    throw Failure("Cannot write {}: {}.", file.string(), error.what());
  }
  write_private_file(folder_.backup_stamp(), std::filesystem::absolute(file).string() + "\n");
}

}  // namespace vedette::store
