#pragma once

#include <string>

#include "common/base/words.h"
#include "common/map/board.h"
#include "proto/wire/view.pb.h"

namespace vedette {

/// "R2": the side's letter and the number on the formation's counter.
std::string formation_tag(const wire::Army& army, const wire::Formation& formation);
/// The terrain, or "#" for a town and "@" for a capital with its owner's letter.
std::string ground_symbol(const Board& board, const wire::View& view, Area area);

/// The map as the view knows it, in plain text.
Strings map_text(const Board& board, const wire::View& view);
/// With the map's roads, links, barriers and labels.
Strings map_key(const Board& board);
/// "Road to Ligny. Barrier to Wavre." Empty if the area has only its borders.
std::string ways_sentence(const Board& board, Area area);
/// One line for each owner that has towns.
Strings towns_text(const Board& board, const wire::View& view);

}  // namespace vedette
