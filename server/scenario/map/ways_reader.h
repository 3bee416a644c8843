#pragma once

#include "common/map/board.h"
#include "server/scenario/toml/toml_table.h"

namespace vedette::scenario {

/// Reads the links, roads and barriers of [map]. The board `ground` has only the map's areas.
void read_ways(const TomlTable& table, const Board& ground, wire::Map& map);

}  // namespace vedette::scenario
