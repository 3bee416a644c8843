#include "server/net/listeners.h"

#include <boost/asio/ip/v6_only.hpp>
#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/net/discovery.h"
#include "common/net/interfaces.h"
#include "common/terms/protocol.h"

namespace vedette::net {
namespace {
using asio::ip::tcp;

tcp::acceptor open_acceptor(asio::io_context& io, const tcp::endpoint& endpoint, bool ipv6_only) {
  tcp::acceptor acceptor{io, endpoint.protocol()};
  acceptor.set_option(tcp::acceptor::reuse_address{true});
  if (endpoint.address().is_v6()) {
    acceptor.set_option(asio::ip::v6_only{ipv6_only});
  }
  acceptor.bind(endpoint);
  acceptor.listen();
  return acceptor;
}

}  // namespace

tcp::acceptor listen_at(asio::io_context& io, const Address& address, std::string_view flag) {
  try {
    tcp::resolver resolver{io};
    return open_acceptor(
        io,
        resolver.resolve(address.host, std::to_string(address.port), tcp::resolver::passive)
            .begin()
            ->endpoint(),
        false);
  } catch (const SystemError& error) {
    if (error.code() == asio::error::address_in_use) {
      throw Failure(
          "Port {} is already in use on {}. Stop the program that has it, or choose another with "
          "{}.",
          address.port, address.host, flag);
    }
    throw Failure("Cannot listen on {}: {}.", address_text(address), error.code().message());
  }
}

Address address_of(const tcp::acceptor& acceptor) {
  const tcp::endpoint endpoint = acceptor.local_endpoint();
  return {endpoint.address().to_string(), endpoint.port()};
}

Listeners::Listeners(asio::io_context& io, const std::optional<Address>& address,
                     const Beacon::KeyFor& key_for,
                     const std::function<void(const std::string&)>& log) {
  acceptors_.push_back(listen_at(io, address.value_or(Address{.host = "0.0.0.0"}), "--listen"));
  try {
    if (!address) {
      acceptors_.push_back(open_acceptor(io, {tcp::v6(), kDefaultPort}, true));
    }
  } catch (const SystemError& error) {
    log(fmt::format("IPv6 is not served: {}.", error.code().message()));
  }
  for (const tcp::acceptor& acceptor : acceptors_) {
    try {
      beacons_.emplace_back(io, acceptor.local_endpoint(), !address, key_for);
    } catch (const SystemError& error) {
      log(fmt::format("Players may need --server, since UDP port {} cannot be used: {}.",
                      kDiscoveryPort, error.code().message()));
    }
  }
}

Address Listeners::address() const {
  return address_of(acceptors_.front());
}

Lines Listeners::addresses_for_players() const {
  return addresses_to_tell(acceptors_.size() > 1 ? Address{.host = "::"} : address());
}

}  // namespace vedette::net
