#include "common/net/discovery.h"

#include "common/crypto/digest.h"

namespace vedette {
namespace {
constexpr std::string_view kQueryMark = "VEDETTE?";
constexpr std::string_view kReplyMark = "VEDETTE!";
constexpr std::size_t kQueryNonceBytes = 16;
constexpr std::size_t kIdentityLength = 32;
constexpr std::size_t kProofBytes = 16;
}  // namespace

Query make_query(const SeatCode& code) {
  return {random_bytes(kQueryNonceBytes), code.identity()};
}

std::string query_datagram(const Query& query) {
  return std::string{kQueryMark} + query.nonce + query.identity;
}

std::optional<Query> parse_query(std::string_view datagram) {
  if (!datagram.starts_with(kQueryMark) ||
      datagram.size() < kQueryMark.size() + kQueryNonceBytes + kIdentityLength) {
    return std::nullopt;
  }
  datagram.remove_prefix(kQueryMark.size());
  return Query{std::string{datagram.substr(0, kQueryNonceBytes)},
               std::string{datagram.substr(kQueryNonceBytes, kIdentityLength)}};
}

std::string reply_datagram(const Query& query, std::string_view key, std::uint16_t port) {
  const std::string head =
      std::string{kReplyMark} + static_cast<char>(port >> 8U) + static_cast<char>(port);
  return head + hmac_sha256(key, head + query.nonce).substr(0, kProofBytes);
}

std::optional<std::uint16_t> parse_reply(std::string_view datagram, const Query& query,
                                         std::string_view key) {
  if (!datagram.starts_with(kReplyMark)) {
    return std::nullopt;
  }
  const auto port = static_cast<std::uint16_t>(
      leading_integer(datagram.substr(kReplyMark.size(), sizeof(std::uint16_t))));
  return datagram == reply_datagram(query, key, port) ? std::optional{port} : std::nullopt;
}

}  // namespace vedette
