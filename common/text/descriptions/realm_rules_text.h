#pragma once

#include "common/formats/rich_text.h"
#include "common/map/board.h"

namespace vedette {

/// Describes the campaign's resources, recruits, sieges and event tables, if it has any.
RichText realm_rules(const Board& board);

}  // namespace vedette
