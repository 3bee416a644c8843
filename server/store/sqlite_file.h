#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "common/base/failure.h"

namespace SQLite {
class Database;
class Exception;
}  // namespace SQLite

// These functions open a SQLite file without harming it, and say what is wrong if it will not open.
namespace vedette::store {

/// This is thrown when a file can be read, but is corrupt or is not a Vedette database.
class DamagedFile : public Failure {
 public:
  using Failure::Failure;
};

/// This is thrown when a file may well be sound, but is locked, forbidden, or on a disk that does
/// not answer.
class UnreadableFile : public Failure {
 public:
  using Failure::Failure;
};

DamagedFile damage_in(const std::filesystem::path& file, std::string_view detail);
/// Throws the error again as a DamagedFile or an UnreadableFile.
[[noreturn]] void rethrow(const std::filesystem::path& file, const SQLite::Exception& error);

/// True if the newest changes are in a write-ahead log beside the file.
bool has_log(const std::filesystem::path& file);

/// Opens the file with no need of room on the disk, or of the right to write.
std::unique_ptr<SQLite::Database> open_to_read(const std::filesystem::path& file);
/// Creates the file if it is missing.
std::unique_ptr<SQLite::Database> open_to_write(const std::filesystem::path& file);

}  // namespace vedette::store
