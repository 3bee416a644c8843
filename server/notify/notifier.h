#pragma once

#include <chrono>
#include <filesystem>
#include <functional>
#include <stop_token>
#include <string>
#include <thread>

#include "server/notify/notice_queue.h"
#include "server/notify/webhook.h"

namespace vedette::notify {

/// Sleeps, unless it is stopped.
void sleep_for(std::chrono::milliseconds time, const std::stop_token& stop);

/// Posts notices to the club's channel in turn, on a thread of its own, so that play never waits
/// for it. A notice is tried until the service takes it or refuses it.
class Notifier {
 public:
  /// The functions are called from that thread.
  struct Options {
    Webhook webhook;
    /// Notices wait here.
    std::filesystem::path folder;
    /// Gives the players' page, or nothing.
    std::function<std::string()> link;
    host::Logger log;
    std::function<void(std::chrono::milliseconds, const std::stop_token&)> sleep = sleep_for;
  };

  explicit Notifier(Options options);

  void post(const host::Notice& notice) { queue_.add(notice); }

 private:
  void work(const std::stop_token& stop);

  Options options_;
  NoticeQueue queue_;
  std::jthread worker_;
};

}  // namespace vedette::notify
