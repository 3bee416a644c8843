#pragma once

#include <chrono>
#include <condition_variable>
#include <functional>
#include <mutex>
#include <stop_token>
#include <string>
#include <thread>
#include <variant>

#include "proto/journal/settings.pb.h"
#include "server/host/scheduling/host_services.h"
#include "server/notify/delivery.h"
#include "server/notify/webhook.h"
#include "server/store/notice_queue.h"

namespace vedette::notify {

/// Sleeps, unless it is stopped.
void sleep_for(std::chrono::milliseconds time, const std::stop_token& stop);

/// The club's channel, or a service for players' own notices. They are in the order of the routes.
using Destination = std::variant<Webhook, journal::MailServer, NtfyServer>;

/// Sends the notices for one destination in turn, on a thread of its own, so that play never waits
/// for it. A notice is tried until the service takes it or refuses it.
class Notifier {
 public:
  /// The functions are called from that thread.
  struct Options {
    Destination destination;
    /// Notices wait in this folder's database.
    store::DataFolder folder;
    /// Gives the players' page, or nothing.
    std::function<std::string()> link;
    host::Logger log;
    /// Gives the board, which has the public gazettes, or nothing.
    std::function<std::string()> board_link = [] { return std::string{}; };
    std::function<void(std::chrono::milliseconds, const std::stop_token&)> sleep = sleep_for;
  };

  explicit Notifier(Options options);

  /// Tells it that a notice has been stored. Any thread may call this.
  void wake();

 private:
  void work(const std::stop_token& stop);
  DeliveryResult send(const host::QueuedNotice& notice, const std::stop_token& stop) const;
  /// Waits for a notice, and returns nothing once it is stopped.
  std::optional<host::QueuedNotice> next_notice(const std::stop_token& stop);

  Options options_;
  store::NoticeQueue queue_;
  std::mutex mutex_;
  std::condition_variable_any woken_;
  bool has_news_ = false;
  std::jthread worker_;
};

}  // namespace vedette::notify
