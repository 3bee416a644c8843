#pragma once

#include "proto/wire/setting.pb.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads the map's own terrains, which its rows or places may then use.
void read_terrains(const TomlTable& table, wire::Map& map);

}  // namespace vedette::scenario
