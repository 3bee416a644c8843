#pragma once

#include "proto/journal/record.pb.h"
#include "server/scenario/forces/formation_placer.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads [[factions]] and [[platoons]]. In a combined campaign it also makes each platoon's
/// formation.
void read_platoons(const TomlTable& root, FormationPlacer& placer, journal::Scenario& scenario);

}  // namespace vedette::scenario
