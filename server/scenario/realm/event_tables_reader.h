#pragma once

#include "common/map/board.h"
#include "server/scenario/realm/tag_references.h"

namespace vedette::scenario {

/// Reads [tables] into a setting whose resources and map are already there.
void read_event_tables(const TomlTable& root, const Board& board, TagReferences& tags,
                       wire::Setting& setting);

}  // namespace vedette::scenario
