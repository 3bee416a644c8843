#pragma once

#include "common/game/board.h"
#include "proto/journal/record.pb.h"
#include "server/scenario/document.h"

namespace vedette::scenario {

/// Reads [red] and [black]. With no board, their places are not checked.
void read_forces(const Section& root, const Board* board, journal::Scenario& scenario,
                 Lines& warnings);

}  // namespace vedette::scenario
