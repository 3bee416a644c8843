#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

#include "server/store/database.h"

namespace vedette::store {

/// Reads a folder's database for a server's threads. The connections are opened at the start, since
/// there may later be no descriptor to spare.
class ReaderPool final : public host::Storage {
 public:
  explicit ReaderPool(const DataFolder& folder);

  host::CampaignIndex campaign_index() override { return own_.campaign_index(); }
  std::vector<std::string> records(host::CampaignId campaign) override;
  int record_count(host::CampaignId campaign) override { return own_.record_count(campaign); }
  std::optional<Time> last_backup() override { return own_.last_backup(); }

 private:
  /// This connection is for the host's own thread, which must never wait behind a long read.
  Database own_;
  std::vector<std::unique_ptr<Database>> all_;

  std::mutex mutex_;
  std::condition_variable returned_;
  std::vector<Database*> free_;
};

}  // namespace vedette::store
