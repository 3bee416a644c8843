#pragma once

#include <string>
#include <string_view>

#include "common/formats/html.h"
#include "common/map/board.h"

namespace vedette {

/// Returns the CSS classes that give a thing its side's colour, or its command's.
std::string colour_classes(const Board& board, Side side, std::string_view command);

/// Tints each area for the command whose starting town is nearest. The result is empty unless some
/// town has a command.
Html homelands_svg(const Board& board);

}  // namespace vedette
