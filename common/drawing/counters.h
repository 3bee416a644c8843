#pragma once

#include <string_view>

#include "common/army/arms.h"
#include "common/formats/html.h"
#include "common/map/board.h"
#include "common/protocol/sides.h"

/// These functions draw one piece, around the origin. Red's pieces are round and Black's square,
/// for those who cannot tell the colours apart. Listed sides' pieces have their emblems instead.
namespace vedette {

/// Returns the symbols that the pieces refer to, for an SVG's definitions.
Html symbol_definitions();

/// What is printed on a formation's counter.
struct CounterFace {
  Side side;
  Arm arm;
  std::string_view short_name;
  int sp;
  /// The SP are those of this many formations, of which the top one gives the rest of the face.
  int stacked;
};
Html counter_svg(const Board& board, const CounterFace& face);
/// `figure` is what was counted, and `age` says when.
Html sighting_svg(const Board& board, Side side, std::string_view figure, std::string_view age);
/// A town with a garrison has walls, with the garrison's SP inside them.
Html town_svg(const Board& board, Side owner, bool is_capital, int garrison_sp);

}  // namespace vedette
