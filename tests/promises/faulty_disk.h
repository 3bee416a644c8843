#pragma once

#include <filesystem>
#include <map>
#include <string>

#include <sqlite3.h>

namespace vedette::test {

/// Stands in for SQLite's default file system while it lives. It fails one write or sync, and knows
/// what a power cut would leave.
class FaultyDisk {
 public:
  /// Only files in `folder` are on it.
  explicit FaultyDisk(const std::filesystem::path& folder);
  ~FaultyDisk();
  FaultyDisk(const FaultyDisk&) = delete;
  FaultyDisk& operator=(const FaultyDisk&) = delete;

  /// Fails that write or sync, counting from now and from 1. If it `lasts`, all that follow fail
  /// too.
  void fail_at(int operation, bool lasts) {
    countdown_ = operation;
    lasts_ = lasts;
    has_failed_ = false;
  }
  bool has_failed() const { return has_failed_; }

  /// Fills the folder with each file as it was when it was last synced.
  void copy_synced(const std::filesystem::path& folder) const;

 private:
  struct Hooks;

  bool fails_now();

  std::filesystem::path folder_;
  sqlite3_vfs vfs_;
  std::map<sqlite3_file*, std::filesystem::path> names_;
  std::map<std::filesystem::path, std::string> synced_;
  int countdown_ = 0;
  bool lasts_ = false;
  bool has_failed_ = false;
};

}  // namespace vedette::test
