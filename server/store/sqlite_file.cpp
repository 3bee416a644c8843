#include "server/store/sqlite_file.h"

#include <string>
#include <system_error>

#include <SQLiteCpp/SQLiteCpp.h>
#include <fmt/format.h>
#include <sqlite3.h>

#include "common/base/unicode.h"
#include "common/platform/file.h"
#include "server/store/data_folder.h"

namespace vedette::store {
namespace {

namespace fs = std::filesystem;

constexpr int kBusyMilliseconds = 5000;

/// SQLite would take such a file for a new database, and delete the log beside it.
void check_not_emptied(const fs::path& file) {
  constexpr std::uintmax_t kHeaderBytes = 100;
  std::error_code missing;
  const std::uintmax_t size = fs::file_size(file, missing);
  if (missing == std::errc::no_such_file_or_directory && has_log(file)) {
    throw damage_in(file, "it is gone, but its log is there");
  }
  if (!missing && size < kHeaderBytes) {
    throw damage_in(file, size == 0 ? "it is empty" : "it is cut short");
  }
}

std::string uri_of(const fs::path& file) {
  std::string uri = "file:";
  for (const char character : fs::absolute(file).string()) {
    uri += fmt::format("%{:02x}", static_cast<unsigned char>(character));
  }
  return uri;
}

std::unique_ptr<SQLite::Database> open_uri(const std::string& uri, int access,
                                           const char* setting = "") {
  auto sqlite = std::make_unique<SQLite::Database>(
      uri, access | SQLite::OPEN_URI | SQLite::OPEN_NOMUTEX, kBusyMilliseconds);
  // A file that is refused must not be changed even by closing it.
  ::sqlite3_db_config(sqlite->getHandle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  sqlite->exec(setting);
  sqlite->execAndGet("SELECT count(*) FROM sqlite_schema");
  return sqlite;
}

}  // namespace

bool has_log(const fs::path& file) {
  std::error_code missing;
  return fs::file_size(file.string() + "-wal", missing) > 0 && !missing;
}

DamagedFile damage_in(const fs::path& file, std::string_view detail) {
  const DataFolder folder{file.parent_path()};
  return DamagedFile{"{} is damaged ({}), and has been left as it is.{}", file.string(),
                     printable(detail),
                     file == folder.database() ? "\n" + folder.recovery_advice() : ""};
}

void rethrow(const fs::path& file, const SQLite::Exception& error) {
  const int code = error.getErrorCode();
  if (code == SQLITE_CORRUPT || code == SQLITE_NOTADB || code == SQLITE_ERROR) {
    throw damage_in(file, error.what());
  }
  try {
    const File readable{file, File::Mode::kRead};
  } catch (const Failure& failure) {
    throw UnreadableFile("{}", failure.what());
  }
  std::string cause = error.what();
  if (code == SQLITE_BUSY) {
    cause = "another program has locked it";
  } else if (std::error_code unknown; fs::space(file, unknown).available == 0) {
    cause += ", and the disk is full";
  }
  throw UnreadableFile("Cannot open {}: {}.", file.string(), cause);
}

std::unique_ptr<SQLite::Database> open_to_read(const fs::path& file) {
  check_not_emptied(file);
  try {
    return open_uri(uri_of(file), SQLite::OPEN_READONLY);
  } catch (const SQLite::Exception& error) {
    const int code = error.getErrorCode();
    if (code != SQLITE_CANTOPEN && code != SQLITE_READONLY && code != SQLITE_IOERR) {
      throw;
    }
  }
  // Readers and a server share a small file, which could not be made. So no server is writing, and
  // this reader can do without it.
  return has_log(file) ? open_uri(fmt::format("{}?vfs={}-none", uri_of(file),
                                              ::sqlite3_vfs_find(nullptr)->zName),
                                  SQLite::OPEN_READONLY, "PRAGMA locking_mode = EXCLUSIVE")
                       : open_uri(uri_of(file) + "?immutable=1", SQLite::OPEN_READONLY);
}

std::unique_ptr<SQLite::Database> open_to_write(const fs::path& file) {
  check_not_emptied(file);
  return open_uri(uri_of(file), SQLite::OPEN_READWRITE | SQLite::OPEN_CREATE);
}

}  // namespace vedette::store
