#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "common/base/words.h"
#include "common/net/address.h"

namespace vedette {

/// One address of this machine on a network that is up, other than loopback.
struct NetworkInterface {
  /// The kinds are in order of how likely players are to reach them.
  enum class Kind : std::uint8_t { kNetwork, kTunnel, kSelfAssigned, kVirtualMachines };

  std::string address;
  /// This address reaches every machine on that network. It is a broadcast address, or IPv6's group
  /// of all nodes.
  std::string everyone;
  bool is_ipv6 = false;
  /// A link-local address means nothing to another machine without that machine's own name for the
  /// network.
  bool is_link_local = false;
  /// True if it has a carrier. A socket with no cable has none, and nor has a bridge with nothing
  /// on it.
  bool is_connected = true;
  Kind kind = Kind::kNetwork;
};

/// Lists the interfaces, with the likeliest to reach players first.
std::vector<NetworkInterface> interfaces();
/// Returns the addresses to give players for a server that listens there.
Strings addresses_to_tell(const Address& listening);

}  // namespace vedette
