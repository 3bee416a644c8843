#pragma once

#include <string>

#include "common/map/board.h"

/// A newspaper names a square or a hex by the town next to it, if there is one.
namespace vedette::publish {

/// Returns the name of the area's town, or else the area's own.
std::string place_name(const Board& board, Area area);
/// Returns text such as "at Ligny", "outside Ligny" or "at D5".
std::string at_phrase(const Board& board, Area area);
/// Returns text such as "to Ligny", "to the outskirts of Ligny" or "to D5".
std::string to_phrase(const Board& board, Area area);

}  // namespace vedette::publish
