#pragma once

#include <optional>
#include <string>

#include "common/protocol/features.h"
#include "server/host/campaign/campaign.h"
#include "server/host/connections/connections.h"

namespace vedette::host {

wire::Farewell farewell_for(wire::Farewell::Cause cause, std::string message);
wire::Farewell revoked_farewell();
wire::Farewell deleted_farewell();
/// Returns a farewell if the campaign needs features beyond those that the client knows.
std::optional<wire::Farewell> farewell_if_outdated(const Campaign& campaign, Audience audience,
                                                   ClientFeatures known);

/// Dismisses the clients whose codes have been cut off, and those that do not know a new rule.
void dismiss_unfit(ConnectionRegistry& connections, CampaignId id, const Campaign& campaign);

}  // namespace vedette::host
