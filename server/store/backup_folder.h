#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/base/clock.h"
#include "server/host/storage/storage.h"
#include "server/store/data_folder.h"
#include "server/store/database.h"

namespace vedette::store {

// Each campaign's automatic backups have a folder. A backup is a database of that campaign alone,
// without the pictures, which they share.

/// Returns a value that is the same in every copy of a campaign, whatever it has been renamed to.
std::string fingerprint_of(const journal::Record& first);

/// Copies the campaign to its backup folder, and deletes the backups that are no longer worth
/// keeping. Returns the new one.
std::filesystem::path store_backup(const DataFolder& folder, Database& database,
                                   host::CampaignId campaign, Time time);

/// What the name of an automatic backup says.
struct BackupName {
  /// The time is ISO 8601.
  std::string time;
  int card;
};
BackupName parse_backup_name(const std::filesystem::path& file);

/// The host may choose a second folder for backups. They are laid out in it as in a data folder.
DataFolder second_place_in(const std::filesystem::path& chosen);
/// Copies an automatic backup to that second place, and returns false if it was there already.
/// Throws a Failure.
bool copy_backup(const std::filesystem::path& file, const std::filesystem::path& chosen);

}  // namespace vedette::store
