#include "client/link/server_discovery.h"

#include <array>
#include <chrono>
#include <cstdint>

#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/udp.hpp>
#include <fmt/format.h>

#include "common/base/unicode.h"
#include "common/base/words.h"
#include "common/net/asio.h"
#include "common/net/discovery.h"
#include "common/net/interfaces.h"
#include "common/platform/environment.h"
#include "common/protocol/repeated.h"

namespace vedette::client {

namespace {
using asio::ip::udp;

/// This variable lists hosts to ask, with commas between, for a network that passes no broadcasts.
constexpr const char* kHostsVariable = "VEDETTE_FIND";
constexpr std::chrono::milliseconds kLocalTimeout{60};
constexpr std::chrono::milliseconds kNetworkTimeout{600};
constexpr int kTries = 3;

/// Sends discovery queries over UDP, and waits for the server that knows a code to reply.
class DiscoveryClient {
 public:
  explicit DiscoveryClient(const SeatCode& code) : key_(code.key()), query_(make_query(code)) {
    // A machine may lack either kind of network.
    ErrorCode ignored;
    sockets_[0].open(udp::v4(), ignored);
    sockets_[0].set_option(asio::socket_base::broadcast{true}, ignored);
    sockets_[1].open(udp::v6(), ignored);
    for (udp::socket& socket : sockets_) {
      if (socket.is_open()) {
        await_reply(socket);
      }
    }
  }

  std::optional<Address> ask(const Strings& hosts, std::chrono::milliseconds timeout) {
    ErrorCode ignored;
    udp::resolver resolver{io_};
    for (const std::string& host : hosts) {
      for (const auto& entry : resolver.resolve(trim(host), std::to_string(kDiscoveryPort),
                                                udp::resolver::numeric_service, ignored)) {
        sockets_.at(entry.endpoint().address().is_v4() ? 0 : 1)
            .send_to(asio::buffer(query_datagram(query_)), entry.endpoint(), 0, ignored);
      }
    }
    io_.run_for(timeout);
    return found_;
  }

 private:
  void await_reply(udp::socket& socket) {
    socket.async_wait(udp::socket::wait_read, [this, &socket](const ErrorCode& error) {
      if (error) {
        return;
      }
      found_ = read_reply(socket);
      found_ ? io_.stop() : await_reply(socket);
    });
  }

  std::optional<Address> read_reply(udp::socket& socket) const {
    std::array<char, 128> datagram{};
    udp::endpoint sender;
    ErrorCode ignored;
    socket.non_blocking(true, ignored);
    const std::size_t size = socket.receive_from(asio::buffer(datagram), sender, 0, ignored);
    const std::optional<std::uint16_t> port = parse_reply({datagram.data(), size}, query_, key_);
    return port ? std::optional{Address{sender.address().to_string(), *port}} : std::nullopt;
  }

  std::string key_;
  DiscoveryQuery query_;
  std::optional<Address> found_;
  asio::io_context io_;
  std::array<udp::socket, 2> sockets_{udp::socket{io_}, udp::socket{io_}};
};
}  // namespace

std::optional<Address> find_server(const SeatCode& code) {
  DiscoveryClient search{code};
  Strings hosts = split(environment(kHostsVariable), ',');
  if (hosts.empty()) {
    if (std::optional<Address> here = search.ask({"127.0.0.1", "::1"}, kLocalTimeout)) {
      return here;
    }
    for (const NetworkInterface& interface : interfaces()) {
      if (!contains(hosts, interface.everyone)) {
        hosts.push_back(interface.everyone);
      }
    }
  }
  for (int tries = 0; tries < kTries; ++tries) {
    if (std::optional<Address> found = search.ask(hosts, kNetworkTimeout)) {
      return found;
    }
  }
  return std::nullopt;
}

std::string finding_advice() {
  return fmt::format(
      "No Vedette server that knows this code has answered. Check that:\n"
      "  \"vedette-server serve\" is running on the host, in the folder where the campaign was "
      "made;\n"
      "  this machine is on the same network, and not a guest Wi-Fi that keeps machines apart;\n"
      "  the host's firewall lets in port {}, for both UDP and TCP.\n"
      "Or give the address that the server prints, with --server HOST.",
      kDiscoveryPort);
}

}  // namespace vedette::client
