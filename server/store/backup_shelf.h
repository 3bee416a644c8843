#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "common/base/clock.h"
#include "server/host/storage/storage.h"
#include "server/store/data_folder.h"
#include "server/store/database.h"

namespace vedette::store {

/// Where a campaign's automatic backups are kept. Each is a database of that campaign alone.

/// The same in every copy of a campaign, whatever it has been renamed to.
std::string fingerprint_of(const journal::Record& first);

/// Copies the campaign to its shelf, and clears away what is no longer worth keeping.
void shelve_backup(const DataFolder& folder, Database& database, host::CampaignId campaign,
                   Time time);
}  // namespace vedette::store
