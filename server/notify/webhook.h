#pragma once

#include <cstdint>
#include <string>

namespace vedette::notify {

/// The address at which a club's channel takes posts.
struct Webhook {
  enum class Service : std::uint8_t { kDiscord, kSlack, kNtfy };

  Service service{};
  /// The address is a secret, which no log or error may show.
  std::string url;
};

/// The service is told from the shape of the path, so that a relay or one's own ntfy will do.
/// Throws a Failure.
Webhook parse_webhook(const std::string& url);

/// Hides each part of the webhook's address, which a service may repeat in its answer.
std::string without_secrets(std::string text, const Webhook& webhook);

}  // namespace vedette::notify
