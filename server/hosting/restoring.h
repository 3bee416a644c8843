#pragma once

#include <filesystem>
#include <string>

#include "common/base/words.h"
#include "proto/journal/control.pb.h"
#include "server/store/data_folder.h"

// These functions bring campaigns in from other files. Each throws a Failure if it changes nothing.
namespace vedette::hosting {

/// Each list has sentences for the host.
struct RestoreOutcome {
  Strings done;
  Strings failures{};
};

// For these two the caller holds the folder's lock, and is not serving it.

/// Puts one of a backup's campaigns, or with no name all of them, in place of the folder's own.
RestoreOutcome restore(const store::DataFolder& folder, const std::filesystem::path& file,
                       const std::string& campaign);
/// Brings back whatever is damaged or missing, from the folder's own automatic backups.
RestoreOutcome recover(const store::DataFolder& folder);

/// Returns the request that adds one of the file's campaigns to a folder. Either name may be empty.
journal::ControlRequest import_request(const std::filesystem::path& file,
                                       const std::string& campaign, const std::string& new_name);

}  // namespace vedette::hosting
