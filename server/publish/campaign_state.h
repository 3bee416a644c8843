#pragma once

#include "proto/journal/control.pb.h"
#include "server/host/campaign/campaign.h"

namespace vedette::publish {

/// Describes the campaign from public facts alone. It leaves out who has connected.
journal::CampaignState state_of(const host::Campaign& campaign);

}  // namespace vedette::publish
