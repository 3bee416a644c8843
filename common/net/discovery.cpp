#include "common/net/discovery.h"

#include "common/crypto/digest.h"

namespace vedette {
namespace {
constexpr std::string_view kQueryPrefix = "VEDETTE?";
constexpr std::string_view kReplyPrefix = "VEDETTE!";
constexpr std::size_t kQueryNonceBytes = 16;
constexpr std::size_t kIdentityLength = 32;
constexpr std::size_t kProofBytes = 16;
}  // namespace

DiscoveryQuery make_query(const SeatCode& code) {
  return {random_bytes(kQueryNonceBytes), code.identity()};
}

std::string query_datagram(const DiscoveryQuery& query) {
  return std::string{kQueryPrefix} + query.nonce + query.identity;
}

std::optional<DiscoveryQuery> parse_query(std::string_view datagram) {
  if (!datagram.starts_with(kQueryPrefix) ||
      datagram.size() < kQueryPrefix.size() + kQueryNonceBytes + kIdentityLength) {
    return std::nullopt;
  }
  datagram.remove_prefix(kQueryPrefix.size());
  return DiscoveryQuery{std::string{datagram.substr(0, kQueryNonceBytes)},
                        std::string{datagram.substr(kQueryNonceBytes, kIdentityLength)}};
}

std::string reply_datagram(const DiscoveryQuery& query, std::string_view key, std::uint16_t port) {
  const std::string head =
      std::string{kReplyPrefix} + static_cast<char>(port >> 8U) + static_cast<char>(port);
  return head + hmac_sha256(key, head + query.nonce).substr(0, kProofBytes);
}

std::optional<std::uint16_t> parse_reply(std::string_view datagram, const DiscoveryQuery& query,
                                         std::string_view key) {
  if (!datagram.starts_with(kReplyPrefix)) {
    return std::nullopt;
  }
  const auto port = static_cast<std::uint16_t>(
      leading_integer(datagram.substr(kReplyPrefix.size(), sizeof(std::uint16_t))));
  return datagram == reply_datagram(query, key, port) ? std::optional{port} : std::nullopt;
}

}  // namespace vedette
