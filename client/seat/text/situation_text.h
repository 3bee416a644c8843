#pragma once

#include <string>
#include <string_view>

#include "common/map/board.h"

namespace vedette::client {

/// Says what this seat can do now, or whom it waits for.
std::string situation_text(const Board& board, const wire::View& view, const wire::Seat& seat);
/// Does the same without the time of the deadline, which a page gives in its reader's own zone.
std::string prompt_text(const Board& board, const wire::View& view, const wire::Seat& seat);
/// Says what to type at a console to do the seat's first duty. Returns nothing if it has none.
std::string command_hint(const Board& board, const wire::View& view, const wire::Seat& seat);

}  // namespace vedette::client
