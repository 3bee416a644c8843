#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/base/clock.h"
#include "common/base/descriptor.h"

namespace vedette::store {

/// Where a server keeps its campaigns.
class DataFolder {
 public:
  explicit DataFolder(std::filesystem::path path) : path_(std::move(path)) {}

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path database() const { return path_ / "vedette.db"; }
  std::filesystem::path backup_stamp() const { return path_ / "last-backup"; }

  std::filesystem::path backups() const { return path_ / "backups"; }
  std::filesystem::path notices() const { return path_ / "notices"; }

  /// The automatic backups of each campaign, oldest first, by its fingerprint.
  std::map<std::string, std::vector<std::filesystem::path>> shelves() const;
  /// What to do about a database that is damaged or gone, in lines that name the newest backups.
  std::string mending_advice() const;

  /// So that the umpire's status shows when the last one was made, if the disk allows.
  void note_backup(const std::filesystem::path& file) const;

  /// When a server was last known to be running here, so that no deadline counts the time since.
  std::optional<Time> last_running() const;
  /// If the disk does not allow it, deadlines only get longer at the next start.
  void note_running(Time time) const;

  /// The right to write, for as long as the descriptor is open. Empty if another process has it.
  /// Makes the folder if it is missing.
  std::optional<Descriptor> try_lock() const;

 private:
  std::filesystem::path path_;
};

/// Oldest first.
std::vector<std::filesystem::path> backups_on(const std::filesystem::path& shelf);

}  // namespace vedette::store
