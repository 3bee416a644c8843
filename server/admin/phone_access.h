#pragma once

#include "proto/admin/overview.pb.h"
#include "server/hosting/supervisor.h"

namespace vedette::admin {

/// Describes how phones reach a server that is serving browsers.
PhoneAccess phone_access(const hosting::Supervisor& server, const hosting::ServingState& state);

/// Notes that the host knows the players' present link, so that only a later change is told.
void accept_address(const store::DataFolder& folder);

}  // namespace vedette::admin
