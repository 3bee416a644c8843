#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "server/notify/posts.h"

namespace vedette::notify {

/// The outcome of one attempt to post a notice.
struct DeliveryResult {
  enum class Kind : std::uint8_t { kTaken, kTryLater, kRefused };

  Kind kind{};
  /// The cause never holds the webhook's address.
  std::string cause{};
  /// This is set if the service asked for a wait.
  std::optional<std::chrono::milliseconds> wait{};
};

/// Posts to the webhook, and blocks for up to 15 seconds or until it is stopped. It follows no
/// redirect.
DeliveryResult deliver(const Webhook& webhook, const Post& post, const std::stop_token& stop);

}  // namespace vedette::notify
