#include "common/platform/network.h"

#include <algorithm>
#include <array>

#include <boost/asio/ip/address_v6.hpp>
#include <boost/asio/ip/network_v4.hpp>
#include <fmt/format.h>

#include "common/platform/windows/win32.h"

namespace vedette {
namespace {

namespace ip = boost::asio::ip;

NetworkInterface::Kind kind_of(const IP_ADAPTER_ADDRESSES& adapter) {
  const std::wstring_view description = adapter.Description;
  const auto is_named = [description](std::wstring_view maker) {
    return description.find(maker) != std::wstring_view::npos;
  };
  // A virtual switch that has a gateway carries the machine's real traffic.
  if (adapter.FirstGatewayAddress == nullptr &&
      std::ranges::any_of(std::array{L"Hyper-V", L"VirtualBox", L"VMware"}, is_named)) {
    return NetworkInterface::Kind::kVirtualMachines;
  }
  return adapter.IfType == IF_TYPE_TUNNEL || adapter.IfType == IF_TYPE_PPP ||
                 adapter.IfType == IF_TYPE_PROP_VIRTUAL || is_named(L"VPN") || is_named(L"TAP-")
             ? NetworkInterface::Kind::kTunnel
             : NetworkInterface::Kind::kNetwork;
}

NetworkInterface interface_of(const IP_ADAPTER_ADDRESSES& adapter,
                              const IP_ADAPTER_UNICAST_ADDRESS& entry) {
  NetworkInterface found{.name = win32::to_utf8(adapter.FriendlyName),
                         .address = "",
                         .everyone = "",
                         .is_ipv6 = entry.Address.lpSockaddr->sa_family == AF_INET6,
                         .is_connected = adapter.OperStatus == IfOperStatusUp,
                         .kind = kind_of(adapter)};
  if (found.is_ipv6) {
    const auto& address = *reinterpret_cast<const sockaddr_in6*>(entry.Address.lpSockaddr);
    found.address =
        ip::address_v6{std::to_array(address.sin6_addr.s6_addr), address.sin6_scope_id}.to_string();
    found.everyone = fmt::format("ff02::1%{}", adapter.Ipv6IfIndex);
  } else {
    constexpr UINT8 kAddressBits = 32;
    const auto& address = *reinterpret_cast<const sockaddr_in*>(entry.Address.lpSockaddr);
    const ip::network_v4 network{ip::address_v4{::ntohl(address.sin_addr.s_addr)},
                                 std::min(entry.OnLinkPrefixLength, kAddressBits)};
    found.address = network.address().to_string();
    found.everyone = network.broadcast().to_string();
  }
  return found;
}

}  // namespace

std::vector<NetworkInterface> system_interfaces() {
  constexpr ULONG kFlags = GAA_FLAG_SKIP_ANYCAST | GAA_FLAG_SKIP_MULTICAST |
                           GAA_FLAG_SKIP_DNS_SERVER | GAA_FLAG_INCLUDE_GATEWAYS;
  std::vector<IP_ADAPTER_ADDRESSES> buffer;
  ULONG bytes = 0;
  ULONG error = ERROR_BUFFER_OVERFLOW;
  while (error == ERROR_BUFFER_OVERFLOW) {
    buffer.resize(bytes / sizeof(IP_ADAPTER_ADDRESSES) + 1);
    error = ::GetAdaptersAddresses(AF_UNSPEC, kFlags, nullptr, buffer.data(), &bytes);
  }
  std::vector<NetworkInterface> found;
  for (const IP_ADAPTER_ADDRESSES* adapter = error == NO_ERROR ? buffer.data() : nullptr;
       adapter != nullptr; adapter = adapter->Next) {
    for (const IP_ADAPTER_UNICAST_ADDRESS* entry = adapter->FirstUnicastAddress;
         entry != nullptr && adapter->IfType != IF_TYPE_SOFTWARE_LOOPBACK; entry = entry->Next) {
      found.push_back(interface_of(*adapter, *entry));
    }
  }
  return found;
}

void reserve_port(std::uintptr_t socket) {
  // Here SO_REUSEADDR would let another program take the port.
  const BOOL yes = TRUE;
  ::setsockopt(socket, SOL_SOCKET, SO_EXCLUSIVEADDRUSE, reinterpret_cast<const char*>(&yes),
               sizeof yes);
}

std::string firewall_advice(std::uint16_t /*port*/) {
  return "Windows's firewall may be keeping them out. It asks when Vedette first starts, and takes "
         "a club's Wi-Fi for a public network. Search the Start menu for \"Allow an app through "
         "Windows Firewall\", choose \"Change settings\", and tick both Private and Public beside "
         "each line for Vedette.";
}

}  // namespace vedette
