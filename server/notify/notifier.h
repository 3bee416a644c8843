#pragma once

#include <thread>

#include "common/base/backlog.h"
#include "server/host/surroundings.h"
#include "server/notify/posts.h"

namespace vedette::notify {

/// Posts notices to the club's channel in turn, on a thread of its own, so that play never waits
/// for it.
class Notifier {
 public:
  /// `log` is called from that thread.
  Notifier(Webhook webhook, host::Log log);

  /// Never blocks. If too many are waiting, the oldest is dropped.
  void post(const host::Notice& notice, const std::string& link);

 private:
  void work(const std::stop_token& stop);
  void send(const Post& post, const std::stop_token& stop);

  Webhook webhook_;
  host::Log log_;
  Backlog<Post> backlog_;
  std::jthread worker_;
};

}  // namespace vedette::notify
