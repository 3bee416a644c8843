#pragma once

#include <string>

#include "common/base/grammar.h"
#include "common/map/board.h"

namespace vedette {

/// Returns the name that the scenario gives the side, for a title.
std::string full_side_name(const Board& board, Side side);
/// Returns what the side is called within a sentence, such as "France" or "the Allies".
std::string side_name(const Board& board, Side side);
/// Returns that name as it stands alone, such as "The Allies".
std::string side_label(const Board& board, Side side);
/// Returns the start of a sentence, such as "The Allies are". `verb` is singular.
std::string side_subject(const Board& board, Side side, std::string_view verb);
/// Returns text such as "France's" or "the Allies'".
std::string side_possessive(const Board& board, Side side);

/// Returns "both sides", or "all sides" if there are more.
std::string all_sides_phrase(const Board& board);

/// Returns text such as "Rome, Carthage and the Seleucids".
std::string sides_phrase(const Board& board, Sides sides);

}  // namespace vedette
