#pragma once

#include <string>

#include "common/base/words.h"
#include "common/game/board.h"
#include "proto/wire/view.pb.h"

namespace vedette::client {

/// What this seat can do now, or whom it waits for.
std::string situation_text(const Board& board, const wire::View& view);
/// The commands that would do it. Empty if there is nothing to do.
std::string command_hint(const Board& board, const wire::View& view);

/// "King of Hearts: 5 points"
std::string card_text(const wire::Table& table);
/// One for each side that is frozen for further cards.
Lines freeze_text(const wire::Table& table);

/// The card, the map, the formations and what they can do, sightings and battles.
Lines view_text(const Board& board, const wire::View& view, bool with_key);
/// Every known formation with its units.
Lines forces_text(const Board& board, const wire::View& view);

}  // namespace vedette::client
