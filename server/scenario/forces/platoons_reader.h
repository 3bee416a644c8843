#pragma once

#include "proto/journal/record.pb.h"
#include "server/scenario/sides/placement.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// Reads [[factions]] and [[platoons]]. In a combined campaign it also makes each platoon's
/// formation.
void read_platoons(const Section& root, Placement& placement, journal::Scenario& scenario);

}  // namespace vedette::scenario
