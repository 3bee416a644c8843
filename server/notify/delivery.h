#pragma once

#include <chrono>
#include <cstdint>
#include <optional>
#include <stop_token>
#include <string>

#include "server/notify/posts.h"

namespace vedette::notify {

/// What came of one try.
struct Receipt {
  enum class Kind : std::uint8_t { kTaken, kTryLater, kRefused };

  Kind kind{};
  /// Without the address.
  std::string cause{};
  /// If the service asked for a wait.
  std::optional<std::chrono::milliseconds> wait{};
};

/// Blocks for up to a quarter of a minute, or until it is stopped. It follows no redirect.
Receipt deliver(const Webhook& webhook, const Post& post, const std::stop_token& stop);

}  // namespace vedette::notify
