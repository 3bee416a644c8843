#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include <boost/unordered/unordered_flat_set.hpp>

#include "server/host/storage/storage.h"

namespace vedette::host {

/// Holds the cause if a commit failed, and is empty if it succeeded.
using CommitFailure = std::optional<std::string>;

/// Groups records into batches, and delays a campaign's frames and callbacks until its records are
/// stored.
class CommitGate {
 public:
  /// Is called once, when everything before it has been stored or has failed to be.
  using Continuation = std::function<void(const CommitFailure&)>;

  struct Group {
    Batch writes;
    boost::unordered_flat_set<CampaignId> campaigns;
    std::vector<Continuation> waiting;
  };

  void write(PendingRecord write);
  bool has_unstored(CampaignId campaign) const {
    return gathering_.campaigns.contains(campaign) || committing_.campaigns.contains(campaign);
  }
  /// Calls the continuation at once if the campaign has nothing unstored. A campaign's
  /// continuations keep their order.
  void when_stored(CampaignId campaign, Continuation continuation);

  /// Returns the next batch, or null if there is none or one is still being stored. The batch stays
  /// as it is, and may be read from any thread, until `succeed` or `fail`.
  const Batch* begin_commit();
  void succeed();
  /// Gives up the batch that is being stored and the writes behind it, which were built on it.
  Group fail();

 private:
  Group gathering_;
  Group committing_;
};

}  // namespace vedette::host
