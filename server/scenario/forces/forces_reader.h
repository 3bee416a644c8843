#pragma once

#include <span>

#include "proto/journal/record.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/forces/formation_placer.h"
#include "server/scenario/map/map_reader.h"
#include "server/scenario/sides/sides_reader.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads each side's formations. Their towns' garrisons come last.
void read_forces(const SideTables& sides, std::span<const TownGarrison> garrisons,
                 const AttachmentOpener& open, FormationPlacer& placer, Diagnostics& diagnostics,
                 journal::Scenario& scenario);

}  // namespace vedette::scenario
