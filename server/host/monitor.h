#pragma once

#include "proto/umpire/monitor.pb.h"
#include "server/host/campaign.h"

namespace vedette::host {

/// The seats, and who is holding things up since when. The host adds connections and health.
umpire::Monitor monitor_of(const Campaign& campaign);

}  // namespace vedette::host
