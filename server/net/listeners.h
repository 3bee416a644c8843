#pragma once

#include <functional>
#include <list>
#include <optional>
#include <string>

#include "common/base/words.h"
#include "common/net/address.h"
#include "common/net/asio.h"
#include "server/net/discovery_responder.h"

namespace vedette::net {

/// Holds an acceptor and a discovery responder for each kind of network on which players reach the
/// server.
class PlayerListeners {
 public:
  /// With no address, it listens on the default port of every IPv4 and IPv6 address, or with
  /// `may_pick_port` on another if that is taken. Throws a Failure.
  PlayerListeners(asio::io_context& io, const std::optional<Address>& address, bool may_pick_port,
                  const DiscoveryResponder::KeyLookup& key_for,
                  const std::function<void(const std::string&)>& log);

  std::list<asio::ip::tcp::acceptor>& acceptors() { return acceptors_; }
  /// Returns the first acceptor's address, with its real port.
  Address address() const;
  Strings addresses_for_players() const;

 private:
  std::list<asio::ip::tcp::acceptor> acceptors_;
  std::list<DiscoveryResponder> responders_;
};

}  // namespace vedette::net
