#include "common/net/interfaces.h"

#include <algorithm>
#include <array>
#include <memory>

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netdb.h>
#include <netinet/in.h>

#include "common/terms/protocol.h"

namespace vedette {
namespace {
std::string numeric_host(const sockaddr* address) {
  std::array<char, NI_MAXHOST> host{};
  ::getnameinfo(address, address->sa_family == AF_INET ? sizeof(sockaddr_in) : sizeof(sockaddr_in6),
                host.data(), host.size(), nullptr, 0, NI_NUMERICHOST);
  return host.data();
}

/// It is worked out from the mask, since an address may have been given none.
std::string broadcast_of(const ifaddrs& entry) {
  sockaddr_in address = *reinterpret_cast<const sockaddr_in*>(entry.ifa_addr);
  address.sin_addr.s_addr |=
      ~reinterpret_cast<const sockaddr_in*>(entry.ifa_netmask)->sin_addr.s_addr;
  return numeric_host(reinterpret_cast<const sockaddr*>(&address));
}
}  // namespace

std::vector<Interface> interfaces() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) {
    return {};
  }
  const std::unique_ptr<ifaddrs, decltype(&::freeifaddrs)> owner{first, &::freeifaddrs};
  std::vector<Interface> found;
  for (const ifaddrs* entry = first; entry != nullptr; entry = entry->ifa_next) {
    if (entry->ifa_addr == nullptr || (entry->ifa_flags & IFF_UP) == 0 ||
        (entry->ifa_flags & IFF_LOOPBACK) != 0) {
      continue;
    }
    if (entry->ifa_addr->sa_family == AF_INET) {
      found.push_back({numeric_host(entry->ifa_addr), broadcast_of(*entry)});
    } else if (entry->ifa_addr->sa_family == AF_INET6) {
      const std::string address = numeric_host(entry->ifa_addr);
      found.push_back({address, fmt::format("ff02::1%{}", entry->ifa_name), true,
                       address.starts_with("fe80:")});
    }
  }
  std::ranges::stable_sort(found, {}, &Interface::is_ipv6);
  return found;
}

Lines addresses_to_tell(const Address& listening) {
  const auto told = [&](const std::string& host) {
    return listening.port == kDefaultPort ? host : address_text({host, listening.port});
  };
  if (listening.host != "0.0.0.0" && listening.host != "::") {
    return {told(listening.host)};
  }
  Lines addresses;
  for (const Interface& interface : interfaces()) {
    if (!interface.is_link_local && (!interface.is_ipv6 || listening.host == "::")) {
      addresses.push_back(told(interface.address));
    }
  }
  return addresses;
}

}  // namespace vedette
