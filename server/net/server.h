#pragma once

#include <functional>
#include <optional>

#include "common/net/address.h"
#include "server/host/host.h"
#include "server/store/data_folder.h"

namespace vedette::net {

struct ListenOptions {
  /// With no address, the server listens on the default port of every IPv4 and IPv6 address.
  std::optional<Address> players;
  std::optional<Address> board;
};

/// Holds the real addresses, once connections are being accepted.
struct ListeningAddresses {
  Address players;
  /// These are the addresses to give to players.
  Strings addresses;
  std::optional<Address> board;
  Strings campaigns;
};

/// Serves the folder's campaigns until a signal stops it, and then answers the orders that it has
/// taken. The caller holds the folder's lock.
void serve(const store::DataFolder& folder, const ListenOptions& endpoints,
           const host::HostServices& services,
           const std::function<void(const ListeningAddresses&)>& listening);

}  // namespace vedette::net
