#include "server/notify/notifier.h"

#include <condition_variable>
#include <mutex>

#include <curl/curl.h>

#include "server/notify/delivery.h"

namespace vedette::notify {
namespace {

constexpr std::size_t kMostPostsWaiting = 100;
constexpr int kMostTries = 6;
/// Unless the service names a wait. It doubles each time.
constexpr std::chrono::milliseconds kFirstWait = std::chrono::seconds{5};
/// Slack allows a webhook one post a second.
constexpr std::chrono::seconds kBetweenPosts{1};

/// Sleeps, unless it is stopped.
void rest(std::chrono::milliseconds time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any{}.wait_for(lock, stop, time, [] { return false; });
}

}  // namespace

Notifier::Notifier(Webhook webhook, host::Log log)
    : webhook_(std::move(webhook)), log_(std::move(log)), backlog_(kMostPostsWaiting) {
  ::curl_global_init(CURL_GLOBAL_DEFAULT);
  worker_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
}

void Notifier::post(const host::Notice& notice, const std::string& link) {
  backlog_.add(post_for(webhook_.service, notice, link));
}

void Notifier::work(const std::stop_token& stop) {
  while (const std::optional<Post> post = backlog_.take(stop)) {
    send(*post, stop);
    rest(kBetweenPosts, stop);
  }
}

void Notifier::send(const Post& post, const std::stop_token& stop) {
  for (int tries = 1; !stop.stop_requested(); ++tries) {
    const Receipt receipt = deliver(webhook_.url, post, stop);
    if (receipt.kind == Receipt::Kind::kTaken || stop.stop_requested()) {
      return;
    }
    const bool gives_up = receipt.kind == Receipt::Kind::kRefused || tries == kMostTries;
    if (gives_up || tries == 1) {
      log_(fmt::format("A notice could not be posted: {}. {}", receipt.cause,
                       gives_up ? "It is dropped. Check the address given to --notify."
                                : "It will be tried again."));
    }
    // A wait that the service has asked for holds for the next post too.
    rest(receipt.wait.value_or(gives_up ? std::chrono::milliseconds{}
                                        : kFirstWait * (1 << (tries - 1))),
         stop);
    if (gives_up) {
      return;
    }
  }
}

}  // namespace vedette::notify
