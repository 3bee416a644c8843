#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "common/base/words.h"
#include "proto/journal/record.pb.h"

// These functions find what can still be read of campaigns, in a database or its backups. A file
// that is unreadable or of a newer format may hold more than any other, so those errors are thrown
// and never passed over.
namespace vedette::hosting {

using Records = std::vector<journal::Record>;

/// One campaign, as far as it can be read from one file.
struct CampaignCopy {
  std::string name;
  std::filesystem::path file;
  /// The fingerprint is empty if the first record is lost.
  std::string fingerprint{};
  /// Holds every record that can be read.
  Records records{};
  /// Holds the records as they are stored, as far as they replay.
  Strings intact{};
  /// Says why `intact` is not all of the records, or is empty.
  std::string problem{};
};

bool is_same_campaign(const CampaignCopy& one, const CampaignCopy& other);
/// True if the first copy's intact records go on to a later moment.
bool is_later(const CampaignCopy& one, const CampaignCopy& other);

/// Throws DamagedFile if it cannot even list the campaigns.
std::vector<CampaignCopy> copies_in(const std::filesystem::path& file);

struct SurvivingCopies {
  std::vector<CampaignCopy> copies;
  /// True if the file is damaged or gone, so that it may have held more.
  bool may_lack_some = true;
};
SurvivingCopies surviving_copies_in(const std::filesystem::path& file);

/// Returns the newest backup that is whole, among files that are oldest first.
std::optional<CampaignCopy> newest_whole(const std::vector<std::filesystem::path>& backups);

}  // namespace vedette::hosting
