#pragma once

#include <string>

#include "common/base/words.h"
#include "common/formats/html.h"
#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// These functions draw what stands on the map, as SVG.

/// Draws the towns, sightings, formations and open battles, as far as the view knows them.
std::vector<Html> pieces_of(const Board& board, const wire::View& view);
Html battle_mark(const Board& board, int battle, Area area);
/// Draws the arrow of a move or the mark of a battle. Any other fact gives nothing.
Html trace_of(const Board& board, const wire::Fact& fact);
/// Draws where each army that the view holds is in supply. It gives nothing if supply has no limit.
Html supply_svg(const Board& board, const wire::View& view);

}  // namespace vedette
