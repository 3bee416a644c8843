#pragma once

#include <functional>
#include <optional>
#include <stop_token>

#include "common/net/address.h"
#include "server/host/host.h"
#include "server/net/control_channel.h"
#include "server/store/data_folder.h"
#include "server/store/second_place.h"

namespace vedette::net {

struct ServerOptions {
  /// With no address, the server listens on the default port of every IPv4 and IPv6 address.
  std::optional<Address> players;
  std::optional<Address> board;
  /// Automatic backups are copied here too, unless this is null.
  store::SecondPlace* second_place = nullptr;
  /// True if the host has no terminal. The machine then stays awake while players are connected,
  /// and consoles get another port if theirs is taken.
  bool is_desktop = false;
};

/// Holds the real addresses, once connections are being accepted.
struct ListeningAddresses {
  Address players;
  /// These are the addresses to give to players.
  Strings addresses;
  std::optional<Address> board;
  Strings campaigns;
  ControlAddress control;
};

/// Serves the folder's campaigns until it is asked to stop, and then answers the orders that it has
/// taken. The caller holds the folder's lock.
void serve(const store::DataFolder& folder, const ServerOptions& options,
           const host::HostServices& services, const std::stop_token& stop,
           const std::function<void(const ListeningAddresses&)>& listening);

}  // namespace vedette::net
