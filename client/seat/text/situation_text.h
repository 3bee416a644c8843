#pragma once

#include <string>
#include <string_view>

#include "common/map/board.h"

namespace vedette::client {

/// What this seat can do now, or whom it waits for.
std::string situation_text(const Board& board, const wire::View& view, const wire::Seat& seat);
/// The commands that would do it. Empty if there is nothing to do.
std::string command_hint(const Board& board, const wire::View& view, const wire::Seat& seat);

}  // namespace vedette::client
