#pragma once

#include "common/base/words.h"
#include "common/formats/rich_text.h"
#include "common/map/board.h"

namespace vedette {

/// Returns a definition for each rule in force, with the scenario's options filled in.
RichText describe_rules(const Board& board);
/// Returns each rule in force as one line.
Strings rules_text(const Board& board);

}  // namespace vedette
