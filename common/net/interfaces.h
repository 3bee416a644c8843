#pragma once

#include <string>
#include <vector>

#include "common/base/words.h"
#include "common/net/address.h"

namespace vedette {

/// One address of this machine on a network that is up, other than loopback.
struct Interface {
  std::string address;
  /// What reaches every machine on that network: a broadcast address, or IPv6's group of all nodes.
  std::string everyone;
  bool is_ipv6 = false;
  /// It means nothing to another machine without that machine's own name for the network.
  bool is_link_local = false;
};

/// IPv4 first.
std::vector<Interface> interfaces();
/// The addresses to give players for a server that listens there.
Lines addresses_to_tell(const Address& listening);

}  // namespace vedette
