#pragma once

#include <string>
#include <vector>

#include "proto/wire/platoon.pb.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads "table1", "table2" and "tables" into a faction that has its roster, and checks them as a
/// whole.
void read_tables(const TomlTable& source, wire::Faction& faction);

}  // namespace vedette::scenario
