#pragma once

#include <string>

#include "common/text/message_json.h"
#include "server/office/office.h"
#include "server/scenario/scenario_reader.h"

namespace vedette::office {

/// What the host's page does with campaigns. Each throws a Failure, and shows public facts only.

Json campaigns_json(const store::DataFolder& folder);

// Each gives the new codes' slips. With no name, a campaign has its scenario's.
Json found_from(const Premises& premises, const scenario::Reading& reading,
                const std::string& name);
Json reissue(const Premises& premises, const std::string& campaign, const Lines& seats);
Json continue_from(const Premises& premises, const std::string& campaign, const std::string& name);

std::string backup_of(const store::DataFolder& folder);
std::string chronicle_of(const store::DataFolder& folder, const std::string& campaign);

}  // namespace vedette::office
