#pragma once

#include <functional>
#include <optional>

#include "common/net/address.h"
#include "server/host/host.h"
#include "server/store/data_folder.h"

namespace vedette::net {

struct Endpoints {
  /// With none, the usual port of every IPv4 and IPv6 address.
  std::optional<Address> players;
  std::optional<Address> board;
};

/// The real addresses, once connections are being accepted.
struct Listening {
  Address players;
  /// What to tell players.
  Strings addresses;
  std::optional<Address> board;
  Strings campaigns;
};

/// Serves the folder's campaigns until a signal stops it, and then answers the orders that it has
/// taken. The caller holds the folder's lock.
void serve(const store::DataFolder& folder, const Endpoints& endpoints,
           const host::HostServices& services,
           const std::function<void(const Listening&)>& listening);

}  // namespace vedette::net
