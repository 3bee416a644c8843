#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace vedette {

/// One address of this machine on a network that is up, other than loopback.
struct NetworkInterface {
  /// The kinds are in order of how likely players are to reach them.
  enum class Kind : std::uint8_t { kNetwork, kTunnel, kSelfAssigned, kVirtualMachines };

  /// The system shows the interface to its user by this name, such as "Wi-Fi".
  std::string name;
  std::string address;
  /// This address reaches every machine on that network. It is a broadcast address, or IPv6's group
  /// of all nodes.
  std::string everyone;
  bool is_ipv6 = false;
  /// True if it has a carrier. A socket with no cable has none, and nor has a bridge with nothing
  /// on it.
  bool is_connected = true;
  Kind kind = Kind::kNetwork;
};

/// Lists the interfaces in the system's order. It does not mark any as self-assigned.
std::vector<NetworkInterface> system_interfaces();

/// Prepares a TCP socket to be bound, so that no other program can take its port, and a restarted
/// server can have it again at once.
void reserve_port(std::uintptr_t socket);

/// Returns the likeliest way for this system's firewall to keep players from that port, and what to
/// do about it.
std::string firewall_advice(std::uint16_t port);

}  // namespace vedette
