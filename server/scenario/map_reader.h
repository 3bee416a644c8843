#pragma once

#include <optional>

#include "common/map/board.h"
#include "proto/journal/record.pb.h"
#include "server/scenario/files/attachments.h"
#include "server/scenario/files/document.h"

namespace vedette::scenario {

/// Reads [map] into a scenario whose rules are already there. Empty if there is no usable map.
std::optional<Board> read_map(const Section& root, const Opener& open, journal::Scenario& scenario);

}  // namespace vedette::scenario
