#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ip/udp.hpp>

#include "common/net/asio.h"

namespace vedette::net {

/// Answers clients that look for the server, if it knows their code.
class DiscoveryResponder {
 public:
  using KeyLookup = std::function<std::optional<std::string>(std::string_view identity,
                                                             const asio::ip::address& asker)>;

  /// Answers for a server that listens at `served`. On loopback it listens there alone. Throws a
  /// SystemError.
  DiscoveryResponder(asio::io_context& io, const asio::ip::tcp::endpoint& served, bool ipv6_only,
                     KeyLookup key_for);
  // Pending reads hold this object's address.
  DiscoveryResponder(const DiscoveryResponder&) = delete;
  DiscoveryResponder& operator=(const DiscoveryResponder&) = delete;

 private:
  void listen();

  asio::ip::udp::socket query_socket_;
  /// This is bound to the server's own address, since a client connects to wherever the reply came
  /// from.
  asio::ip::udp::socket reply_socket_;
  std::uint16_t port_;
  KeyLookup key_for_;
  std::array<char, 128> datagram_{};
  asio::ip::udp::endpoint asker_;
};

}  // namespace vedette::net
