#pragma once

#include <filesystem>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "common/base/clock.h"
#include "common/platform/file.h"

namespace vedette::store {

/// The folder in which a server keeps its campaigns, and the names of the files in it.
class DataFolder {
 public:
  explicit DataFolder(std::filesystem::path path) : path_(std::move(path)) {}

  const std::filesystem::path& path() const { return path_; }
  std::filesystem::path database() const { return path_ / "vedette.db"; }
  std::filesystem::path backups() const { return path_ / "backups"; }
  std::filesystem::path settings() const { return path_ / "settings.json"; }
  /// This file says where a running server takes the host's commands.
  std::filesystem::path control() const { return path_ / "control"; }
  std::filesystem::path codes_used() const { return path_ / "codes-used"; }
  /// The host's page keeps a file here for as long as it needs it.
  std::filesystem::path transfers() const { return path_ / "transfers"; }

  /// Lists the automatic backups of each campaign, oldest first, by its fingerprint.
  std::map<std::string, std::vector<std::filesystem::path>> backups_by_campaign() const;
  /// Says what to do about a database that is damaged or gone, in lines that name the newest
  /// backups.
  std::string recovery_advice() const;

  /// Stores the time of a backup, if the disk allows, for the umpire's status.
  void record_backup(const std::filesystem::path& file) const;
  std::optional<Time> last_backup() const;

  /// Returns when a server was last known to be running here, so that no deadline counts the time
  /// since.
  std::optional<Time> last_running() const;
  /// Stores that time. If the disk does not allow it, deadlines only get longer at the next start.
  void record_running(Time time) const;

  /// Takes the right to write, for as long as the file is open, and makes the folder if it is
  /// missing. Returns nothing if another process has it.
  std::optional<File> try_lock() const;

 private:
  std::filesystem::path path_;
};

/// Returns when the file was last written, or nothing if it is missing.
std::optional<Time> time_written(const std::filesystem::path& file);

/// Lists a campaign's backups, oldest first.
std::vector<std::filesystem::path> backups_in(const std::filesystem::path& campaign_folder);

}  // namespace vedette::store
