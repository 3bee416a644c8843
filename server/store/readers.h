#pragma once

#include <condition_variable>
#include <memory>
#include <mutex>
#include <vector>

#include "server/store/database.h"

namespace vedette::store {

/// A folder's database as a server reads it. The connections are opened at the start, since there
/// may later be no descriptor to spare.
class Readers final : public host::Storage {
 public:
  explicit Readers(const DataFolder& folder);

  host::Directory directory() override { return own_.directory(); }
  std::vector<std::string> records(host::CampaignId campaign) override;
  int record_count(host::CampaignId campaign) override { return own_.record_count(campaign); }
  std::optional<Time> last_backup() override { return own_.last_backup(); }

 private:
  /// For the host's own thread, which must never wait behind a long read.
  Database own_;
  std::vector<std::unique_ptr<Database>> all_;

  std::mutex mutex_;
  std::condition_variable returned_;
  std::vector<Database*> free_;
};

}  // namespace vedette::store
