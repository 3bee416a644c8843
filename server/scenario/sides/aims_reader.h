#pragma once

#include "proto/journal/record.pb.h"
#include "server/scenario/sides/sides_reader.h"

namespace vedette::scenario {

/// Reads the briefings, and each side's decisive towns and pool, once the towns are there.
void read_aims(const TomlTable& root, const SideTables& sides, journal::Scenario& scenario);

}  // namespace vedette::scenario
