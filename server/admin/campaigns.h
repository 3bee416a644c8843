#pragma once

#include <string>

#include "proto/admin/campaigns.pb.h"
#include "server/hosting/supervisor.h"
#include "server/scenario/scenario_reader.h"

/// These functions carry out the requests of proto/admin/campaigns.proto. Each may throw a Failure.
namespace vedette::admin {

/// The scenario is given any pace and deadline that the request has.
IssuedSlips found_campaign(const hosting::Supervisor& server, scenario::LoadedScenario loaded,
                           const FoundCampaign& request);
IssuedSlips continue_campaign(const hosting::Supervisor& server, const ContinueCampaign& request);
IssuedSlips reissue_slips(const hosting::Supervisor& server, const ReissueSlips& request);

CampaignName rename_campaign(const hosting::Supervisor& server, const RenameCampaign& request);
CampaignName set_availability(const hosting::Supervisor& server, const SetAvailability& request);
void seat_bot(const hosting::Supervisor& server, const SeatBot& request);

/// Sends a request that names a campaign, and blames the name field if that name is refused.
journal::ControlReply administer_naming(const hosting::Supervisor& server,
                                        const journal::ControlRequest& request);

/// Returns the campaign's public chronicle, as an HTML page.
std::string chronicle_of(const store::DataFolder& folder, const std::string& campaign);

}  // namespace vedette::admin
