#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/base/clock.h"
#include "server/host/storage/storage.h"
#include "server/store/data_folder.h"
#include "server/store/database.h"

namespace vedette::store {

// Each campaign's automatic backups have a folder. A backup is a database of that campaign alone.

/// Returns a value that is the same in every copy of a campaign, whatever it has been renamed to.
std::string fingerprint_of(const journal::Record& first);

/// Copies the campaign to its backup folder, and deletes the backups that are no longer worth
/// keeping.
void store_backup(const DataFolder& folder, Database& database, host::CampaignId campaign,
                  Time time);
}  // namespace vedette::store
