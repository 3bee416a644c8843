#pragma once

#include <vector>

#include "common/base/words.h"
#include "common/formats/rich_text.h"
#include "common/map/board.h"
#include "proto/umpire/ruling.pb.h"

namespace vedette::client {

/// Describes what a ruling would do: its reports, the map before and after, and what a rewind
/// crosses.
RichText preview_text(const Board& board, const umpire::Preview& preview);

/// Warns of what that outcome of the battle would cost the beaten platoons whose rosters are known.
RichText defeat_warnings(const std::vector<const wire::Platoon*>& known, const wire::Battle& battle,
                         wire::Outcome outcome);

}  // namespace vedette::client
