#pragma once

#include "proto/journal/record.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/files/document.h"
#include "server/scenario/placement.h"

namespace vedette::scenario {

/// Reads [red] and [black]. In a combined campaign they hold only a name, and may be absent.
void read_forces(const Section& root, const Opener& open, Placement& placement,
                 journal::Scenario& scenario);

}  // namespace vedette::scenario
