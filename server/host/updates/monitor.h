#pragma once

#include <map>
#include <string_view>

#include "proto/umpire/monitor.pb.h"
#include "server/host/campaign/campaign.h"

namespace vedette::host {

/// The seats, and who is holding things up since when. The host adds its health.
/// `addresses` has one for each connection, by identity.
umpire::Monitor monitor_of(const Campaign& campaign,
                           const std::multimap<std::string_view, std::string_view>& addresses);

}  // namespace vedette::host
