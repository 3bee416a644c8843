#pragma once

#include <string>

#include "proto/admin/campaigns.pb.h"
#include "server/admin/admin_services.h"
#include "server/scenario/scenario_reader.h"

/// These functions carry out the requests of proto/admin/campaigns.proto. Each may throw a Failure.
namespace vedette::admin {

CampaignList list_campaigns(const store::DataFolder& folder);

/// If the name is empty, the campaign takes the scenario's.
IssuedSlips found_campaign(const AdminServices& services, const scenario::LoadedScenario& loaded,
                           const std::string& name);
IssuedSlips continue_campaign(const AdminServices& services, const ContinueCampaign& request);
IssuedSlips reissue_slips(const AdminServices& services, const ReissueSlips& request);

/// Returns the bytes of a database that has every campaign in the folder.
std::string backup_of(const store::DataFolder& folder);
/// Returns the campaign's public chronicle, as an HTML page.
std::string chronicle_of(const store::DataFolder& folder, const std::string& campaign);

}  // namespace vedette::admin
