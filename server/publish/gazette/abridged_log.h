#pragma once

#include <vector>

#include "server/host/campaign/campaign.h"

namespace vedette::publish {

/// Returns the log without its rosters. Every report of a platoon or a fixture repeats whole
/// rosters, and most of those are never shown.
std::vector<wire::Report> abridged_log(const host::Campaign& campaign, Audience audience);

}  // namespace vedette::publish
