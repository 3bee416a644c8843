#include "server/store/auto_backups.h"

#include <chrono>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "common/base/clock.h"
#include "server/store/backup_shelf.h"

namespace vedette::store {
namespace {
using Clock = std::chrono::steady_clock;

constexpr std::chrono::minutes kBackupInterval{10};
constexpr std::chrono::seconds kTimeForLastBackups{3};
}  // namespace

AutoBackups::AutoBackups(const DataFolder& folder, Log log)
    : folder_(folder),
      database_(folder, Database::Access::kRead),
      log_(std::move(log)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void AutoBackups::note(const host::Batch& batch) {
  const std::scoped_lock lock{mutex_};
  for (const host::Write& write : batch) {
    changed_.insert(write.campaign);
    if (write.has_milestone) {
      due_.insert(write.campaign);
      wakeup_.notify_one();
    }
  }
}

void AutoBackups::work(const std::stop_token& stop) {
  Clock::time_point next_sweep = Clock::now() + kBackupInterval;
  std::optional<Clock::time_point> deadline;
  std::unique_lock lock{mutex_};
  while (!deadline || (!due_.empty() && Clock::now() < *deadline)) {
    wakeup_.wait_until(lock, stop, next_sweep, [this] { return !due_.empty(); });
    if (stop.stop_requested() && !deadline) {
      deadline = Clock::now() + kTimeForLastBackups;
    }
    if (deadline || Clock::now() >= next_sweep) {
      due_.merge(changed_);
      next_sweep = Clock::now() + kBackupInterval;
    }
    if (due_.empty()) {
      continue;
    }
    const host::CampaignId campaign = due_.extract(due_.begin()).value();
    changed_.erase(campaign);
    lock.unlock();
    try {
      shelve_backup(folder_, database_, campaign, now());
    } catch (const std::exception& error) {
      log_(fmt::format("An automatic backup failed. {}", error.what()));
    }
    lock.lock();
  }
}

}  // namespace vedette::store
