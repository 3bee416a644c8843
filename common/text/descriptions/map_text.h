#pragma once

#include <string>

#include "common/base/words.h"
#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// Returns the side's letter and the number on the formation's counter, such as "R2".
std::string formation_tag(const Board& board, const wire::Army& army,
                          const wire::Formation& formation);
/// Returns the side's letter in lower case, or nothing for a town that has no owner.
std::string owner_letter(const Board& board, Side owner);

/// Returns the terrain's symbol, or "#" for a town and "@" for a capital with its owner's letter.
std::string ground_symbol(const Board& board, const wire::View& view, Area area);

/// Draws the map as the view knows it, in plain text.
Strings map_text(const Board& board, const wire::View& view);
/// Returns the key to the symbols, and lists the map's roads, links, barriers and labels.
Strings map_key(const Board& board);
/// Returns text such as "Road to Ligny. Barrier to Wavre.", or nothing if the area has only its
/// borders.
std::string ways_sentence(const Board& board, Area area);
/// Returns one line for each owner that has towns.
Strings towns_text(const Board& board, const wire::View& view);

}  // namespace vedette
