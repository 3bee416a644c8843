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

/// The host's ntfy server, on which each player has a topic.
struct NtfyServer {
  /// The address may hold the host's login, which no seat may see.
  std::string url;
};

/// Throws a Failure.
NtfyServer parse_ntfy_server(const std::string& url);
/// Returns the address to which players add their topic's name, without any login.
std::string public_address(const NtfyServer& server);
Webhook topic_on(const NtfyServer& server, const std::string& topic);

/// Hides each part of the webhook's address, which a service may repeat in its answer.
std::string without_secrets(std::string text, const Webhook& webhook);

}  // namespace vedette::notify
