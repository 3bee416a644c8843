#pragma once

#include <span>

#include "proto/journal/record.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/map/map_reader.h"
#include "server/scenario/sides/placement.h"
#include "server/scenario/sides/sides_reader.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// Reads the formations of [red] and [black]. Their towns' garrisons come last.
void read_forces(const SideSections& sides, std::span<const TownGarrison> garrisons,
                 const Opener& open, Placement& placement, journal::Scenario& scenario);

}  // namespace vedette::scenario
