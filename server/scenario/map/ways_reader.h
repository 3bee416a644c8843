#pragma once

#include "common/map/board.h"
#include "server/scenario/toml/document.h"

namespace vedette::scenario {

/// Reads the links, roads and barriers of [map]. `ground` has its areas alone.
void read_ways(const Section& section, const Board& ground, wire::Map& map);

}  // namespace vedette::scenario
