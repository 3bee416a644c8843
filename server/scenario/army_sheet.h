#pragma once

#include "common/terms/repeated.h"
#include "server/scenario/document.h"
#include "server/scenario/placement.h"

namespace vedette::scenario {

/// Reads the CSV file that the army's "roster" names, relative to the scenario.
Repeated<wire::Troops> read_army_sheet(const Section& army, Side side, Placement& placement);

}  // namespace vedette::scenario
