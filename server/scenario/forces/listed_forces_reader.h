#pragma once

#include "common/protocol/repeated.h"
#include "server/scenario/army_lists/options.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/forces/formation_placer.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads the file that the army's "roster" names. `options` has the side and the sides' names.
Repeated<wire::Troops> read_listed_forces(const TomlTable& army, ArmyListOptions options,
                                          const AttachmentOpener& open, FormationPlacer& placer);

}  // namespace vedette::scenario
