#include "common/net/interfaces.h"

#include <algorithm>
#include <array>
#include <memory>
#include <string_view>
#include <utility>

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

#include "common/protocol/protocol.h"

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

NetworkInterface::Kind kind_of(const ifaddrs& entry, std::string_view address) {
  // Containers and virtual machines are on networks that no other machine can reach.
  constexpr std::array kVirtualNames{"docker",  "br-",    "veth",  "virbr",   "lxcbr", "lxdbr",
                                     "incusbr", "podman", "vmnet", "vboxnet", "cni"};
  if (std::ranges::any_of(kVirtualNames, [&entry](const char* start) {
        return std::string_view{entry.ifa_name}.starts_with(start);
      })) {
    return NetworkInterface::Kind::kVirtualMachines;
  }
  if (address.starts_with("169.254.")) {
    return NetworkInterface::Kind::kSelfAssigned;
  }
  return (entry.ifa_flags & IFF_POINTOPOINT) == 0 ? NetworkInterface::Kind::kNetwork
                                                  : NetworkInterface::Kind::kTunnel;
}

NetworkInterface interface_of(const ifaddrs& entry) {
  const std::string address = numeric_host(entry.ifa_addr);
  const bool is_ipv6 = entry.ifa_addr->sa_family == AF_INET6;
  return {.address = address,
          .everyone = is_ipv6 ? fmt::format("ff02::1%{}", entry.ifa_name) : broadcast_of(entry),
          .is_ipv6 = is_ipv6,
          .is_link_local = address.starts_with("fe80:"),
          .is_connected = (entry.ifa_flags & IFF_RUNNING) != 0,
          .kind = kind_of(entry, address)};
}
}  // namespace

std::vector<NetworkInterface> interfaces() {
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
  std::ranges::stable_sort(found, {}, [](const NetworkInterface& interface) {
    return std::pair{interface.kind, interface.is_ipv6};
  });
  return found;
}

Strings addresses_to_tell(const Address& listening) {
  const auto told = [&](const std::string& host) {
    return listening.port == kDefaultPort ? host : address_text({host, listening.port});
  };
  if (listening.host != "0.0.0.0" && listening.host != "::") {
    return {told(listening.host)};
  }
  Strings addresses;
  for (const NetworkInterface& interface : interfaces()) {
    if (interface.is_connected && !interface.is_link_local &&
        (!interface.is_ipv6 || listening.host == "::")) {
      addresses.push_back(told(interface.address));
    }
  }
  return addresses;
}

}  // namespace vedette
