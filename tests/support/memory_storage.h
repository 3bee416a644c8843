#pragma once

#include <map>
#include <string>
#include <vector>

#include "common/base/failure.h"
#include "server/host/storage/storage.h"

namespace vedette::test {

inline journal::Record record_from(const std::string& bytes) {
  journal::Record record;
  ensure(record.ParseFromString(bytes), "a record can be read");
  return record;
}

class MemoryStorage final : public host::Storage {
 public:
  host::CampaignIndex campaign_index() override { return index_; }
  std::vector<std::string> records(host::CampaignId campaign) override {
    return records_[campaign];
  }
  int record_count(host::CampaignId campaign) override {
    return static_cast<int>(records_[campaign].size());
  }
  std::optional<Time> last_backup() override { return std::nullopt; }

  void append(const host::Batch& batch) {
    for (const host::PendingRecord& write : batch) {
      records_[write.campaign].push_back(write.body);
      host::add_to(index_, write);
      for (const host::QueuedNotice& notice : write.notices) {
        notices_.push_back(notice.text);
      }
    }
  }

  /// Gives a test the stored bytes, to read or to damage.
  std::vector<std::string>& stored(host::CampaignId campaign = host::CampaignId{1}) {
    return records_[campaign];
  }

  const std::vector<std::string>& notices() const { return notices_; }

 private:
  std::vector<std::string> notices_;
  host::CampaignIndex index_;
  std::map<host::CampaignId, std::vector<std::string>> records_;
};

}  // namespace vedette::test
