#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string>

#include "common/base/words.h"
#include "common/net/address.h"
#include "common/net/asio.h"
#include "server/net/beacon.h"

namespace vedette::net {

/// Where players reach the server: an acceptor and a beacon for each kind of network.
class Listeners {
 public:
  /// With no address, the usual port of every IPv4 and IPv6 address. Throws a Failure.
  Listeners(asio::io_context& io, const std::optional<Address>& address,
            const Beacon::KeyFor& key_for, const std::function<void(const std::string&)>& log);

  std::list<asio::ip::tcp::acceptor>& acceptors() { return acceptors_; }
  /// The first, with its real port.
  Address address() const;
  Strings addresses_for_players() const;

 private:
  std::list<asio::ip::tcp::acceptor> acceptors_;
  std::list<Beacon> beacons_;
};

}  // namespace vedette::net
