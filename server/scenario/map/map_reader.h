#pragma once

#include <optional>
#include <vector>

#include "common/map/board.h"
#include "proto/journal/record.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/sides/formation_start.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// A town's `garrison`, which is to join its owner's army or the neutrals'.
struct TownGarrison {
  Side side;
  FormationStart start;
  int sp;
};

/// Reads [map] into a scenario whose rules and commands are already there. Returns nothing if there
/// is no usable map.
std::optional<Board> read_map(const TomlTable& root, const AttachmentOpener& open,
                              journal::Scenario& scenario, std::vector<TownGarrison>& garrisons);

}  // namespace vedette::scenario
