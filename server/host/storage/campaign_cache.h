#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <unordered_map>

#include "common/base/failure.h"
#include "server/host/campaign/campaign.h"
#include "server/host/storage/storage.h"

namespace vedette::host {

/// A new campaign's name is taken, or is not allowed.
class NameRefused : public Failure {
 public:
  using Failure::Failure;
};

/// The campaigns of one archive. Each is loaded when it is first wanted.
class CampaignCache {
 public:
  explicit CampaignCache(Storage& storage) : storage_(storage), directory_(storage.directory()) {}

  const std::map<CampaignId, std::string>& names() const { return directory_.names; }
  const std::map<CampaignId, Time>& alarms() const { return directory_.alarms; }
  /// Null if no campaign ever issued that code.
  const Directory::Credential* credential(std::string_view identity) const;
  /// With no name, the only campaign. Throws a Failure that lists the choices.
  CampaignId find(std::string_view name) const;

  /// Throws a Failure if it cannot be loaded.
  Campaign& open(CampaignId id);
  /// Discards what is in memory, so that the next `open` reads what is stored.
  void close(CampaignId id) { open_.erase(id); }

  /// For any thread. What it gives is not kept here. It throws as `open` does.
  std::function<std::unique_ptr<Campaign>()> loader(CampaignId id) const;

  /// Sets a name and an id aside for a new campaign, until `release`. Each throws a Failure.
  CampaignId reserve(journal::Found& request);
  CampaignId reserve(const journal::Adopt& request);
  void release(CampaignId id) { reserved_.erase(id); }

  /// Keeps the directory in step with a write, or with its failure.
  void note(const Write& write) { add_to(directory_, write); }
  void reread_directory() { directory_ = storage_.directory(); }

 private:
  std::vector<std::string> name_list() const;
  std::vector<std::string> names_taken() const;
  CampaignId reserve(const std::string& name);

  Storage& storage_;
  Directory directory_;
  std::map<CampaignId, std::string> reserved_;
  /// None is given out twice, even if its campaign could not be stored.
  CampaignId last_id_{};
  std::unordered_map<CampaignId, std::unique_ptr<Campaign>> open_;
};

}  // namespace vedette::host
