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

/// The file can be read, and does not hold what was written.
class DamagedFile : public Failure {
 public:
  using Failure::Failure;
};

/// The file may well be sound, but it is locked, forbidden, or on a disk that will not answer.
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
