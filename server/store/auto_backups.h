#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <map>
#include <mutex>
#include <set>
#include <string>
#include <thread>

#include "server/host/storage/storage.h"
#include "server/store/data_folder.h"
#include "server/store/database.h"
#include "server/store/second_place.h"

namespace vedette::store {

/// Backs up a campaign at each milestone of play, on a thread of its own. It also backs up changed
/// campaigns every ten minutes and at shutdown.
class AutoBackups {
 public:
  using Logger = std::function<void(const std::string&)>;

  /// The folder's database must exist. `log` is called from the other thread. The second place may
  /// be null.
  AutoBackups(const DataFolder& folder, SecondPlace* second_place, Logger log);

  /// Schedules the backups that a stored batch calls for. It never waits for the disk.
  void schedule_for(const host::Batch& batch);

 private:
  using Clock = std::chrono::steady_clock;

  void work(const std::stop_token& stop);
  /// Returns false if a copy has yet to reach the second place.
  bool copy_to_second_place(std::unique_lock<std::mutex>& lock);
  void back_up(host::CampaignId campaign, std::unique_lock<std::mutex>& lock);

  DataFolder folder_;
  Database database_;
  SecondPlace* second_place_;
  Logger log_;
  std::mutex mutex_;
  std::condition_variable_any wakeup_;
  std::set<host::CampaignId> changed_;
  std::set<host::CampaignId> due_;
  /// Holds the time at which each campaign may next be copied.
  std::map<host::CampaignId, Clock::time_point> next_allowed_;
  std::jthread thread_;
};

}  // namespace vedette::store
