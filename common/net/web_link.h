#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>

#include "common/base/words.h"
#include "common/net/address.h"

namespace vedette {

inline constexpr std::uint16_t kDefaultWebPort = 7816;

/// Says where a gateway listens, and whether it speaks HTTPS.
struct GatewayAddress {
  Address address{"0.0.0.0", kDefaultWebPort};
  bool is_secure = true;
};

bool is_loopback(const Address& address);
/// Returns a link such as "https://192.0.2.7:7816/" for each address that this machine has now.
/// There is always at least one.
Strings web_links(const GatewayAddress& site, std::string_view preferred_network = {});
/// Returns a name such as "laptop.local". The system itself answers to it on any network.
std::string local_name();
/// The code is in the fragment, which browsers do not send.
std::string seat_link(const std::string& link, const std::string& code);

/// Returns the gateway's own part of a data folder.
std::filesystem::path web_folder(const std::filesystem::path& data);
/// Stores the address, so that slips can have their links while nothing is being served.
void remember_site(const std::filesystem::path& folder, const GatewayAddress& site);
std::optional<GatewayAddress> remembered_site(const std::filesystem::path& folder);
/// The host may name the address at which players reach the page. An empty link forgets it.
void remember_link(const std::filesystem::path& folder, const std::string& link);
std::optional<std::string> remembered_link(const std::filesystem::path& folder);
/// True if the text will do as that address.
bool is_page_link(const std::string& link);
/// The host may name the interface whose address players are given. An empty name forgets it.
void remember_network(const std::filesystem::path& folder, const std::string& name);
std::string remembered_network(const std::filesystem::path& folder);

/// The addresses that a slip gives.
struct SlipLinks {
  std::string page;
  /// This one has the machine's name, and so outlasts a change of its address. It may be empty.
  std::string by_name{};
};

/// Returns the link that the host has named, or else those at which the folder was last served.
SlipLinks slip_links(const std::filesystem::path& folder, const std::optional<std::string>& named);

}  // namespace vedette
