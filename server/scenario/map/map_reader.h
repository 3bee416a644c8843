#pragma once

#include <optional>
#include <vector>

#include "common/map/board.h"
#include "proto/journal/record.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/sides/placement.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// A town's `garrison`, which is to join its owner's army.
struct TownGarrison {
  Side side;
  Posting posting;
  int sp;
};

/// Reads [map] into a scenario whose rules and commands are already there. Empty if there is no
/// usable map.
std::optional<Board> read_map(const Section& root, const Opener& open, journal::Scenario& scenario,
                              std::vector<TownGarrison>& garrisons);

}  // namespace vedette::scenario
