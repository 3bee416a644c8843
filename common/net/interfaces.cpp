#include "common/net/interfaces.h"

#include <algorithm>
#include <utility>

#include "common/protocol/protocol.h"

namespace vedette {

std::vector<NetworkInterface> interfaces() {
  std::vector<NetworkInterface> found = system_interfaces();
  for (NetworkInterface& one : found) {
    if (one.address.starts_with("169.254.")) {
      one.kind = std::max(one.kind, NetworkInterface::Kind::kSelfAssigned);
    }
  }
  std::ranges::stable_sort(found, {}, [](const NetworkInterface& one) {
    return std::pair{one.kind, one.is_ipv6};
  });
  return found;
}

bool is_link_local(const NetworkInterface& one) {
  return one.address.starts_with("fe80:");
}

std::vector<NetworkInterface> interfaces_serving(const Address& listening,
                                                 std::string_view preferred) {
  std::vector<NetworkInterface> found = interfaces();
  std::erase_if(found, [&listening](const NetworkInterface& one) {
    const bool is_served = listening.host == one.address || listening.host == "::" ||
                           (listening.host == "0.0.0.0" && !one.is_ipv6);
    return !is_served || !one.is_connected || is_link_local(one);
  });
  std::ranges::stable_partition(
      found, [preferred](const NetworkInterface& one) { return one.name == preferred; });
  return found;
}

Strings addresses_to_tell(const Address& listening, std::string_view preferred) {
  const auto told = [&](const std::string& host) {
    return listening.port == kDefaultPort ? host : address_text({host, listening.port});
  };
  if (listening.host != "0.0.0.0" && listening.host != "::") {
    return {told(listening.host)};
  }
  Strings addresses;
  for (const NetworkInterface& one : interfaces_serving(listening, preferred)) {
    addresses.push_back(told(one.address));
  }
  return addresses;
}

}  // namespace vedette
