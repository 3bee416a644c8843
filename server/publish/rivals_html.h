#pragma once

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette::publish {

/// Returns a paragraph such as "France against Prussia", with each side in its colour.
Html rivals_html(const Board& board);

}  // namespace vedette::publish
