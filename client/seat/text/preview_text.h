#pragma once

#include "common/base/words.h"
#include "common/map/board.h"
#include "proto/umpire/ruling.pb.h"

namespace vedette::client {

/// What a ruling would do: its reports, the map before and after, and what a rewind crosses.
Lines preview_text(const Board& board, const umpire::Preview& preview);

}  // namespace vedette::client
