#include "server/host/storage/commit_gate.h"

#include <algorithm>
#include <iterator>
#include <utility>

namespace vedette::host {

void CommitGate::write(PendingRecord write) {
  gathering_.campaigns.insert(write.campaign);
  gathering_.writes.push_back(std::move(write));
}

void CommitGate::when_stored(CampaignId campaign, Continuation continuation) {
  if (gathering_.campaigns.contains(campaign)) {
    gathering_.waiting.push_back(std::move(continuation));
  } else if (committing_.campaigns.contains(campaign)) {
    committing_.waiting.push_back(std::move(continuation));
  } else {
    continuation(std::nullopt);
  }
}

const Batch* CommitGate::begin_commit() {
  if (gathering_.writes.empty() || !committing_.writes.empty()) {
    return nullptr;
  }
  committing_ = std::exchange(gathering_, {});
  // The next batch will be about as large.
  gathering_.writes.reserve(committing_.writes.size());
  gathering_.campaigns.reserve(committing_.campaigns.size());
  gathering_.waiting.reserve(committing_.waiting.size());
  return &committing_.writes;
}

void CommitGate::succeed() {
  const Group stored = std::exchange(committing_, {});
  for (const Continuation& continuation : stored.waiting) {
    continuation(std::nullopt);
  }
}

CommitGate::Group CommitGate::fail() {
  Group lost = std::exchange(committing_, {});
  Group behind = std::exchange(gathering_, {});
  std::ranges::move(behind.writes, std::back_inserter(lost.writes));
  std::ranges::move(behind.waiting, std::back_inserter(lost.waiting));
  lost.campaigns.merge(behind.campaigns);
  return lost;
}

}  // namespace vedette::host
