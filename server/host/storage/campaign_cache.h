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

/// Returns the name that the request asks for, or else the last that its records give.
std::string adopted_name(const journal::Adopt& request);

/// Finds, names and loads the campaigns of one storage.
class CampaignCache {
 public:
  explicit CampaignCache(Storage& storage) : storage_(storage), index_(storage.campaign_index()) {}

  const std::map<CampaignId, std::string>& names() const { return index_.names; }
  /// Leaves out the campaigns that are archived or deleted.
  std::map<CampaignId, std::string> open_names() const;
  const std::map<CampaignId, Time>& alarms() const { return index_.alarms; }
  /// Returns null if no campaign ever issued that code.
  const CampaignIndex::Credential* credential(std::string_view identity) const;
  /// Finds a campaign by its name, or with no name the only one that is open. Throws a Failure that
  /// lists the choices.
  CampaignId find(std::string_view name) const;

  /// Loads the campaign if it is not in memory. Throws a Failure if it cannot be loaded.
  Campaign& open(CampaignId id);
  /// Discards what is in memory, so that the next `open` reads what is stored.
  void close(CampaignId id) { open_.erase(id); }

  /// Returns a function that loads a private copy of the campaign, on any thread, and throws as
  /// `open` does.
  std::function<std::unique_ptr<Campaign>()> loader(CampaignId id) const;

  /// Reserves a name and an id for a new campaign, until `release`. Throws a Failure.
  CampaignId reserve(journal::Found& request);
  CampaignId reserve(const journal::Adopt& request);
  /// Reserves the new name, if the request has one.
  CampaignId reserve(journal::Relabel& request);
  void release(CampaignId id) { reserved_.erase(id); }

  /// These two keep the index in step with a record, and with a failed commit.
  void add_to_index(const PendingRecord& write) { add_to(index_, write); }
  void reread_index() { index_ = storage_.campaign_index(); }

 private:
  std::vector<std::string> name_list() const;
  /// Returns the name, with a number if it is taken and that is allowed. Throws NameRefused. A
  /// campaign may keep its own name, in other letter case.
  std::string free_name(const std::string& wanted, bool may_number,
                        std::string_view own = {}) const;
  CampaignId reserve(const std::string& name);

  Storage& storage_;
  CampaignIndex index_;
  std::map<CampaignId, std::string> reserved_;
  /// No id is given out twice, even if its campaign could not be stored.
  CampaignId last_id_{};
  std::unordered_map<CampaignId, std::unique_ptr<Campaign>> open_;
};

}  // namespace vedette::host
