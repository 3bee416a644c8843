#pragma once

#include <filesystem>
#include <memory>
#include <string_view>

#include "common/base/failure.h"

namespace SQLite {
class Database;
class Exception;
}  // namespace SQLite

/// Opening a SQLite file without harming it, and saying what is wrong if it will not open.
namespace vedette::store {

/// The file can be read, and does not hold what was written.
class Damaged : public Failure {
 public:
  using Failure::Failure;
};

/// The file may well be sound, but it is locked, forbidden, or on a disk that will not answer.
class Unreadable : public Failure {
 public:
  using Failure::Failure;
};

Damaged damage_in(const std::filesystem::path& file, std::string_view detail);
/// As Damaged or Unreadable.
[[noreturn]] void rethrow(const std::filesystem::path& file, const SQLite::Exception& error);

/// Whether the newest changes are in a file beside it.
bool has_log(const std::filesystem::path& file);

/// It needs no room on the disk, and no right to write.
std::unique_ptr<SQLite::Database> open_to_read(const std::filesystem::path& file);
/// It is created if it is missing.
std::unique_ptr<SQLite::Database> open_to_write(const std::filesystem::path& file);

}  // namespace vedette::store
