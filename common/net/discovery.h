#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/crypto/seat_code.h"
#include "common/terms/protocol.h"

namespace vedette {

/// The datagrams by which a client finds the server that knows its code. The query holds the code's
/// identity, which a TLS handshake shows too. The reply is shorter, and holds no secret.

inline constexpr std::uint16_t kDiscoveryPort = kDefaultPort;

struct Query {
  std::string nonce;
  std::string identity;
};

Query make_query(const SeatCode& code);
std::string query_datagram(const Query& query);
/// Nothing unless it is a query.
std::optional<Query> parse_query(std::string_view datagram);

/// `key` is that of the code that was asked about, and `port` is the server's.
std::string reply_datagram(const Query& query, std::string_view key, std::uint16_t port);
/// The server's port, if whoever made the reply has the key.
std::optional<std::uint16_t> parse_reply(std::string_view datagram, const Query& query,
                                         std::string_view key);

}  // namespace vedette
