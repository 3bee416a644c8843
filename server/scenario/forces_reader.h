#pragma once

#include "proto/journal/record.pb.h"
#include "server/scenario/document.h"
#include "server/scenario/placement.h"

namespace vedette::scenario {

/// Reads [red] and [black]. In a combined campaign they hold only a name, and may be absent.
void read_forces(const Section& root, Placement& placement, journal::Scenario& scenario);

}  // namespace vedette::scenario
