#include "server/notify/notifier.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <utility>

#include <curl/curl.h>

#include "common/platform/system_headers.h"
#include "server/notify/mail.h"

namespace vedette::notify {
namespace {

/// Unless the service names a wait, it doubles from the first to the longest.
constexpr std::chrono::milliseconds kFirstWait = std::chrono::seconds{5};
constexpr std::chrono::milliseconds kLongestWait = std::chrono::minutes{1};
/// Slack allows a webhook one post a second.
constexpr std::chrono::milliseconds kBetweenPosts = std::chrono::seconds{1};

}  // namespace

void sleep_for(std::chrono::milliseconds time, const std::stop_token& stop) {
  std::mutex mutex;
  std::unique_lock lock{mutex};
  std::condition_variable_any{}.wait_for(lock, stop, time, [] { return false; });
}

Notifier::Notifier(Options options)
    : options_(std::move(options)),
      queue_(options_.folder, options_.log,
             static_cast<wire::Subscription::Route>(options_.destination.index())) {
  ::curl_global_init(CURL_GLOBAL_DEFAULT);
  worker_ = std::jthread{[this](const std::stop_token& stop) { work(stop); }};
}

void Notifier::wake() {
  const std::scoped_lock lock{mutex_};
  has_news_ = true;
  woken_.notify_one();
}

std::optional<host::QueuedNotice> Notifier::next_notice(const std::stop_token& stop) {
  while (!stop.stop_requested()) {
    try {
      if (std::optional<host::QueuedNotice> notice = queue_.oldest()) {
        return notice;
      }
      std::unique_lock lock{mutex_};
      woken_.wait(lock, stop, [this] { return std::exchange(has_news_, false); });
    } catch (const std::exception& error) {
      options_.log(fmt::format("The waiting notices cannot be read: {}.", error.what()));
      options_.sleep(kLongestWait, stop);
    }
  }
  return std::nullopt;
}

DeliveryResult Notifier::send(const host::QueuedNotice& notice, const std::stop_token& stop) const {
  if (const auto* mail = std::get_if<journal::MailServer>(&options_.destination)) {
    return send_mail(*mail, notice, options_.link(), stop);
  }
  if (const auto* ntfy = std::get_if<NtfyServer>(&options_.destination)) {
    return deliver(topic_on(*ntfy, notice.address),
                   post_for(Webhook::Service::kNtfy, notice, options_.link()), stop);
  }
  const auto& channel = std::get<Webhook>(options_.destination);
  return deliver(channel, post_for(channel.service, notice, options_.link(), options_.board_link()),
                 stop);
}

void Notifier::work(const std::stop_token& stop) {
  std::chrono::milliseconds wait = kFirstWait;
  // A long outage is logged once, and not at every try.
  std::string last_cause;
  while (const std::optional<host::QueuedNotice> notice = next_notice(stop)) {
    const DeliveryResult result = send(*notice, stop);
    if (result.kind == DeliveryResult::Kind::kTryLater) {
      if (std::exchange(last_cause, result.cause) != result.cause && !stop.stop_requested()) {
        options_.log(
            fmt::format("A notice could not be posted: {}. It will be tried again.", result.cause));
      }
      options_.sleep(std::max(result.wait.value_or(wait), kBetweenPosts), stop);
      wait = std::min(2 * wait, kLongestWait);
      continue;
    }
    if (result.kind == DeliveryResult::Kind::kRefused) {
      options_.log(fmt::format("A notice could not be posted: {}. It is dropped.{}", result.cause,
                               notice->address.empty() ? " Check the channel's address." : ""));
    } else if (!last_cause.empty()) {
      options_.log("Notices are being posted again.");
    }
    queue_.remove();
    last_cause.clear();
    wait = kFirstWait;
    options_.sleep(std::max(result.wait.value_or(kBetweenPosts), kBetweenPosts), stop);
  }
}

}  // namespace vedette::notify
