#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/crypto/seat_code.h"
#include "common/protocol/protocol.h"

namespace vedette {

// A client uses these datagrams to find the server that knows its code. The query holds the code's
// identity, which a TLS handshake shows too. The reply is shorter, and holds no secret.

inline constexpr std::uint16_t kDiscoveryPort = kDefaultPort;

struct DiscoveryQuery {
  std::string nonce;
  std::string identity;
};

DiscoveryQuery make_query(const SeatCode& code);
std::string query_datagram(const DiscoveryQuery& query);
/// Returns nothing unless the datagram is a query.
std::optional<DiscoveryQuery> parse_query(std::string_view datagram);

/// `key` is that of the code that was asked about, and `port` is the server's.
std::string reply_datagram(const DiscoveryQuery& query, std::string_view key, std::uint16_t port);
/// Returns the server's port, if whoever made the reply has the key.
std::optional<std::uint16_t> parse_reply(std::string_view datagram, const DiscoveryQuery& query,
                                         std::string_view key);

}  // namespace vedette
