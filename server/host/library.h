#pragma once

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "server/host/archive.h"
#include "server/host/campaign.h"

namespace vedette::host {

/// The campaigns of one archive. Each is loaded when it is first wanted.
class Library {
 public:
  explicit Library(Archive& archive) : archive_(archive), directory_(archive.directory()) {}

  const std::map<CampaignId, std::string>& names() const { return directory_.names; }
  /// Null if no campaign ever issued that code.
  const Directory::Credential* credential(std::string_view identity) const;
  /// With no name, the only campaign. Throws a Failure that lists the choices.
  CampaignId find(std::string_view name) const;

  /// Throws a Failure if it cannot be loaded.
  Campaign& open(CampaignId id);
  /// Discards what is in memory, so that the next `open` reads what is stored.
  void close(CampaignId id) { open_.erase(id); }

  /// Names the campaign as `request` asks, or throws a Failure, and holds it under a new id.
  CampaignId create(journal::Found& request);
  /// Checks a campaign from another file and holds it under a new id. Gives what must be stored.
  /// Throws a Failure.
  Batch adopt(const journal::Adopt& request);

  /// Keeps the directory in step with a write, or with its failure.
  void note(const Write& write) { add_to(directory_, write); }
  void reread_directory() { directory_ = archive_.directory(); }

 private:
  std::vector<std::string> name_list() const;
  CampaignId next_id() const;

  Archive& archive_;
  Directory directory_;
  std::unordered_map<CampaignId, std::unique_ptr<Campaign>> open_;
};

}  // namespace vedette::host
