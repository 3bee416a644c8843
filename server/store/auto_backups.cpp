#include "server/store/auto_backups.h"

#include <algorithm>
#include <chrono>
#include <optional>
#include <utility>

#include <fmt/format.h>

#include "common/base/clock.h"
#include "common/platform/files.h"
#include "common/platform/process.h"
#include "server/store/backup_folder.h"

namespace vedette::store {
namespace {

constexpr std::chrono::minutes kBackupInterval{10};
/// A stick that is plugged in again gets its copies within this time.
constexpr std::chrono::seconds kSecondPlaceRetry{15};
constexpr std::chrono::seconds kTimeForLastBackups{3};
/// Each backup is a whole copy, so a long campaign in quick play would otherwise be copied without
/// end.
constexpr int kPauseToCopyRatio = 50;

/// This file marks the record up to which every campaign is known to have a backup.
std::filesystem::path mark_file(const DataFolder& folder) {
  return folder.path() / "last-record-backed-up";
}

}  // namespace

AutoBackups::AutoBackups(const DataFolder& folder, SecondPlace* second_place, Logger log)
    : folder_(folder),
      database_(folder, Database::Access::kRead),
      second_place_(second_place),
      log_(std::move(log)),
      thread_([this](const std::stop_token& stop) { work(stop); }) {}

void AutoBackups::schedule_for(const host::Batch& batch) {
  const std::scoped_lock lock{mutex_};
  for (const host::PendingRecord& write : batch) {
    changed_.insert(write.campaign);
    if (write.has_milestone) {
      due_.insert(write.campaign);
      wakeup_.notify_one();
    }
  }
}

void AutoBackups::work(const std::stop_token& stop) {
  lower_thread_priority();
  Clock::time_point next_sweep = Clock::now() + kBackupInterval;
  // A crash, or a command while no server ran, leaves changes that have no backup.
  std::string mark;
  std::set<host::CampaignId> left_over;
  if_possible([&] { mark = read_file(mark_file(folder_)); });
  if_possible([&] { left_over = database_.changed_since(mark); });
  std::unique_lock lock{mutex_};
  changed_.merge(left_over);
  while (!stop.stop_requested()) {
    const Clock::time_point next_look =
        copy_to_second_place(lock) ? next_sweep : Clock::now() + kSecondPlaceRetry;
    if (Clock::now() >= next_sweep) {
      due_.merge(changed_);
      next_sweep = Clock::now() + kBackupInterval;
    }
    const auto next = std::ranges::min_element(
        due_, {}, [this](host::CampaignId campaign) { return next_allowed_[campaign]; });
    if (next != due_.end() && next_allowed_[*next] <= Clock::now()) {
      back_up(*next, lock);
    } else {
      wakeup_.wait_until(lock, stop,
                         next == due_.end() ? next_look : std::min(next_look, next_allowed_[*next]),
                         [this, known = due_.size()] { return due_.size() != known; });
    }
  }
  due_.merge(changed_);
  for (const Clock::time_point deadline = Clock::now() + kTimeForLastBackups;
       !due_.empty() && Clock::now() < deadline;) {
    back_up(*due_.begin(), lock);
  }
  if (due_.empty() && changed_.empty()) {
    if_possible([this] { write_private_file(mark_file(folder_), database_.last_record_mark()); });
  }
  copy_to_second_place(lock);
}

bool AutoBackups::copy_to_second_place(std::unique_lock<std::mutex>& lock) {
  if (second_place_ == nullptr) {
    return true;
  }
  lock.unlock();
  const bool is_done = second_place_->copy_waiting();
  lock.lock();
  return is_done;
}

void AutoBackups::back_up(host::CampaignId campaign, std::unique_lock<std::mutex>& lock) {
  due_.erase(campaign);
  changed_.erase(campaign);
  lock.unlock();
  const Clock::time_point start = Clock::now();
  bool has_failed = false;
  try {
    const std::filesystem::path file = store_backup(folder_, database_, campaign, now());
    if (second_place_ != nullptr) {
      second_place_->add(file);
    }
  } catch (const std::exception& error) {
    log_(fmt::format("An automatic backup failed. {}", error.what()));
    has_failed = true;
  }
  lock.lock();
  if (has_failed) {
    changed_.insert(campaign);
  }
  next_allowed_[campaign] = Clock::now() + (Clock::now() - start) * kPauseToCopyRatio;
}

}  // namespace vedette::store
