#pragma once

#include "client/screen/state.h"
#include "common/game/board.h"

namespace vedette::screen {

/// Those that have a meaning in this campaign.
Menu rulings_menu(const Board& board);

}  // namespace vedette::screen
