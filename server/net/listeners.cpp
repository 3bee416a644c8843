#include "server/net/listeners.h"

#include <fmt/format.h>

#include "common/base/failure.h"
#include "common/net/discovery.h"
#include "common/net/interfaces.h"
#include "common/net/listening.h"
#include "common/protocol/protocol.h"

namespace vedette::net {

using asio::ip::tcp;

PlayerListeners::PlayerListeners(asio::io_context& io, const std::optional<Address>& address,
                                 bool may_pick_port, const DiscoveryResponder::KeyLookup& key_for,
                                 const std::function<void(const std::string&)>& log) {
  try {
    acceptors_.push_back(listen_at(io, address.value_or(Address{.host = "0.0.0.0"}), "--listen"));
  } catch (const Failure&) {
    if (address || !may_pick_port) {
      throw;
    }
    // Only consoles use this port, and discovery tells them the new one.
    acceptors_.push_back(listen_at(io, {"0.0.0.0", 0}, "--listen"));
  }
  try {
    if (!address) {
      acceptors_.push_back(open_acceptor(io, {tcp::v6(), this->address().port}, true));
    }
  } catch (const SystemError& error) {
    log(fmt::format("IPv6 is not served: {}.", error.code().message()));
  }
  for (const tcp::acceptor& acceptor : acceptors_) {
    try {
      responders_.emplace_back(io, acceptor.local_endpoint(), !address, key_for);
    } catch (const SystemError& error) {
      log(fmt::format("Players may need --server, since UDP port {} cannot be used: {}.",
                      kDiscoveryPort, error.code().message()));
    }
  }
}

Address PlayerListeners::address() const {
  return address_of(acceptors_.front());
}

Strings PlayerListeners::addresses_for_players() const {
  return addresses_to_tell(acceptors_.size() > 1 ? Address{"::", address().port} : address());
}

}  // namespace vedette::net
