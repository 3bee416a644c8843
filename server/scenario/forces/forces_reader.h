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

/// Refuses troops that are too strong to be one formation.
void check_formation_sp(const TomlTable& entry, std::string_view key, const wire::Rules& rules,
                        std::string_view name, int sp);
/// Reads an entry's type, SP, quality and tags.
wire::Unit read_unit(const TomlTable& entry, const std::string& name);
/// Reads the units, the commander and the tags of a formation that has its name.
void read_makeup(const TomlTable& formation, wire::Troops& troops);

}  // namespace vedette::scenario
