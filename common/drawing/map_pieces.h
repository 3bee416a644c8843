#pragma once

#include <string>

#include "common/base/words.h"
#include "common/formats/html.h"
#include "common/map/board.h"
#include "proto/wire/report.pb.h"

namespace vedette {

/// What stands on the map, as pieces of SVG.

/// Towns, sightings, formations and open battles, as far as the view knows them.
std::vector<Html> pieces_of(const Board& board, const wire::View& view);
/// The arrow of a move, or the mark of a battle. Empty for any other fact.
Html trace_of(const Board& board, const wire::Fact& fact);

}  // namespace vedette
