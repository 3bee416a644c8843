#pragma once

#include <map>
#include <string_view>

#include "proto/umpire/monitor.pb.h"
#include "server/host/campaign/campaign.h"

namespace vedette::host {

/// Lists the seats, and who has been holding up play since when. `addresses` has an entry for each
/// connection, by its code's identity.
umpire::Monitor monitor_of(const Campaign& campaign,
                           const std::multimap<std::string_view, std::string_view>& addresses);

}  // namespace vedette::host
