#pragma once

#include "common/formats/rich_text.h"
#include "common/map/board.h"

namespace vedette {

/// Returns a definition for each of the campaign rules that the setting uses.
RichText campaign_rules(const Board& board);

}  // namespace vedette
