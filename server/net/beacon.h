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
class Beacon {
 public:
  using KeyFor = std::function<std::optional<std::string>(std::string_view identity,
                                                          const asio::ip::address& asker)>;

  /// For a server that listens at `served`. On loopback it listens there alone. Throws a
  /// SystemError.
  Beacon(asio::io_context& io, const asio::ip::tcp::endpoint& served, bool ipv6_only,
         KeyFor key_for);
  // Reads that are out hold this object's address.
  Beacon(const Beacon&) = delete;
  Beacon& operator=(const Beacon&) = delete;

 private:
  void listen();

  asio::ip::udp::socket ear_;
  /// Bound to the server's own address, since a client connects to wherever the reply came from.
  asio::ip::udp::socket mouth_;
  std::uint16_t port_;
  KeyFor key_for_;
  std::array<char, 128> datagram_{};
  asio::ip::udp::endpoint asker_;
};

}  // namespace vedette::net
