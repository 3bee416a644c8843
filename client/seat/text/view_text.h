#pragma once

#include <string>
#include <string_view>

#include "common/base/words.h"
#include "common/formats/rich_text.h"
#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette::client {

/// Returns text such as "King of Hearts: 5 points".
std::string card_text(const wire::Table& table);
/// Returns a phrase such as "Pack 1 of 2, 51 cards left".
std::string pack_phrase(const Board& board, const wire::Table& table);
/// Returns a phrase such as "the truth" or "Red's view".
std::string viewpoint_phrase(const Board& board, Audience audience);
/// Returns a sentence for each side that is frozen for further cards.
Strings card_notes(const Board& board, const wire::Table& table);

/// Returns a line for each formation that has yet to arrive, and one for the pool.
Strings reserves_text(const Board& board, const wire::Army& army);

/// Lays out for a console the card, the map, the formations and what they can do, sightings and
/// battles; or else a ladder's standings and games. `in_full` adds the map's key and the platoon's
/// roster.
Strings view_text(const Board& board, const wire::View& view, const wire::Seat& seat, bool in_full);
/// Lists every known formation with its units.
RichText forces_text(const Board& board, const wire::View& view);

}  // namespace vedette::client
