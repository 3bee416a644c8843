#pragma once

#include <functional>

#include "common/net/address.h"
#include "server/host/host.h"
#include "server/store/data_folder.h"

namespace vedette::net {

/// Serves the folder's campaigns until SIGINT or SIGTERM. The caller holds the folder's lock.
/// `listening` is called with the real address once connections are being accepted.
void serve(const store::DataFolder& folder, const Address& address,
           const host::Surroundings& surroundings,
           const std::function<void(const Address&)>& listening);

}  // namespace vedette::net
