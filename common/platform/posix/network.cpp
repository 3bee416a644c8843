#include "common/platform/network.h"

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

namespace vedette {
namespace {
std::string numeric_host(const sockaddr* address) {
  std::array<char, NI_MAXHOST> host{};
  ::getnameinfo(address, address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6),
                host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
  return host.data();
}

/// Works the address out from the mask, since an interface may have been given none.
std::string broadcast_of(const ifaddrs& entry) {
  sockaddr_in address = *reinterpret_cast<const sockaddr_in*>(entry.ifa_addr);
  address.sin_addr.s_addr |=
      ~reinterpret_cast<const sockaddr_in*>(entry.ifa_netmask)->sin_addr.s_addr;
  return numeric_host(reinterpret_cast<const sockaddr*>(&address));
}

NetworkInterface::Kind kind_of(const ifaddrs& entry) {
  // Containers and virtual machines are on networks that no other machine can reach.
  constexpr std::array kVirtualNames{"docker",  "br-",    "veth",  "virbr",   "lxcbr", "lxdbr",
                                     "incusbr", "podman", "vmnet", "vboxnet", "cni"};
  if (std::ranges::any_of(kVirtualNames, [&entry](const char* start) {
        return std::string_view{entry.ifa_name}.starts_with(start);
      })) {
    return NetworkInterface::Kind::kVirtualMachines;
  }
  return (entry.ifa_flags & IFF_POINTOPOINT) == 0 ? NetworkInterface::Kind::kNetwork
                                                  : NetworkInterface::Kind::kTunnel;
}

NetworkInterface interface_of(const ifaddrs& entry) {
  const bool is_ipv6 = entry.ifa_addr->sa_family == AF_INET6;
  return {.name = entry.ifa_name,
          .address = numeric_host(entry.ifa_addr),
          .everyone = is_ipv6 ? fmt::format("ff02::1%{}", entry.ifa_name) : broadcast_of(entry),
          .is_ipv6 = is_ipv6,
          .is_connected = (entry.ifa_flags & IFF_RUNNING) != 0,
          .kind = kind_of(entry)};
}
}  // namespace

std::vector<NetworkInterface> system_interfaces() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) {
    return {};
  }
  const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> owner{first, &::freeifaddrs};
  std::vector<NetworkInterface> found;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || (entry->ifa_flags & IFF_UP) == 0 ||
        (entry->ifa_flags & IFF_LOOPBACK) != 0) {
      continue;
    }
    if (entry->ifa_addr->sa_family == AF_INET || entry->ifa_addr->sa_family == AF_INET6) {
      found.push_back(interface_of(*entry));
    }
  }
  return found;
}

void reserve_port(std::uintptr_t socket) {
  const int yes = 1;
  ::setsockopt(static_cast<int>(socket), SOL_SOCKET, SO_REUSEADDR, &yes, sizeof yes);
}

std::string firewall_advice(std::uint16_t port) {
  return fmt::format(
      R"(This machine may have a firewall. It must let in TCP port {0}, as "sudo ufw allow {0}/tcp" does.)",
      port);
}

}  // namespace vedette
