#pragma once

#include "proto/admin/overview.pb.h"
#include "server/hosting/supervisor.h"

namespace vedette::admin {

/// Gathers what the host's page shows live. Whatever is wrong is told in it, and is not thrown.
Overview overview_of(const hosting::Supervisor& server);

}  // namespace vedette::admin
