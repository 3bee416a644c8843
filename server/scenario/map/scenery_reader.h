#pragma once

#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads the rivers, woods and so on that are only drawn.
void read_scenery(const TomlTable& table, wire::Map& map);

}  // namespace vedette::scenario
