#pragma once

#include <string>

#include "common/text/reports/message_json.h"
#include "server/admin/admin_server.h"
#include "server/scenario/scenario_reader.h"

namespace vedette::admin {

/// What the host's page does with campaigns. Each throws a Failure, and shows public facts only.

Json campaigns_json(const store::DataFolder& folder);

// Each gives the new codes' slips. With no name, a campaign has its scenario's.
Json found_from(const AdminServices& services, const scenario::LoadedScenario& reading,
                const std::string& name);
Json reissue(const AdminServices& services, const std::string& campaign, const Strings& seats);
Json continue_from(const AdminServices& services, const std::string& campaign,
                   const std::string& name);

std::string backup_of(const store::DataFolder& folder);
std::string chronicle_of(const store::DataFolder& folder, const std::string& campaign);

}  // namespace vedette::admin
