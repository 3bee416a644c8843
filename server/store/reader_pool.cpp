#include "server/store/reader_pool.h"

namespace vedette::store {

ReaderPool::ReaderPool(const DataFolder& folder) : own_(folder, Database::Access::kRead) {
  constexpr int kAtOnce = 3;
  for (int reader = 0; reader < kAtOnce; ++reader) {
    free_.push_back(
        all_.emplace_back(std::make_unique<Database>(folder, Database::Access::kRead)).get());
  }
}

std::vector<std::string> ReaderPool::records(host::CampaignId campaign) {
  const auto give_back = [this](Database* reader) {
    const std::scoped_lock lock{mutex_};
    free_.push_back(reader);
    returned_.notify_one();
  };
  std::unique_lock lock{mutex_};
  returned_.wait(lock, [this] { return !free_.empty(); });
  const std::unique_ptr<Database, decltype(give_back)> reader{free_.back(), give_back};
  free_.pop_back();
  lock.unlock();
  return reader->records(campaign);
}

}  // namespace vedette::store
