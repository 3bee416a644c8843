#include "common/drawing/ways_svg.h"

#include <algorithm>

#include "common/drawing/curves.h"
#include "common/drawing/paths.h"
#include "common/map/crossings.h"

namespace vedette {
namespace {

/// Returns a line across the step between two areas, about as long as their border.
Html barrier_path(const Board& board, Point from, Point to) {
  const Point way = to - from;
  const bool is_side_of_square =
      board.map().shape() == wire::Map::SQUARES && (way.x == 0 || way.y == 0);
  const double reach =
      (is_side_of_square ? 0.5 : 0.3) * kAreaSize / std::max(distance({}, way), 1.0);
  const Point across{rounded(-way.y * reach), rounded(way.x * reach)};
  return line_path(halfway(from, to) - across, halfway(from, to) + across);
}

/// A way between places bends a little. labels.ts reads these paths, and knows only M, L and Q.
Html way_path(const Board& board, Point from, Point to) {
  if (board.layout().grid() != nullptr) {
    return line_path(from, to);
  }
  constexpr int kStraightness = 10;
  const Point bend =
      jittered(halfway(from, to), std::min(rounded(distance(from, to)) / kStraightness, kAreaSize));
  return markup("M{} {}Q{} {} {} {}", from.x, from.y, bend.x, bend.y, to.x, to.y);
}

bool is_by_sea(const Board& board, Area one, Area other) {
  const auto is_sea = [&board](Area area) { return board.terrain(area) == wire::SEA; };
  return any_of(board.layout().touching(one), is_sea) &&
         any_of(board.layout().touching(other), is_sea);
}

}  // namespace

Html ways_svg(const Board& board) {
  const Layout& layout = board.layout();
  const auto way = [&](Area one, Area other) {
    return way_path(board, layout.middle(one), layout.middle(other));
  };
  Html roads;
  Html tracks;
  Html ferries;
  Html barriers;
  for_each_pair(board.map().roads(), [&](Area one, Area other) { roads += way(one, other); });
  for_each_pair(board.map().links(), [&](Area one, Area other) {
    (is_by_sea(board, one, other) ? ferries : tracks) += way(one, other);
  });
  for (const Area area : layout.areas()) {
    for (const Area landing : ferry_landings(board, area)) {
      ferries += way(area, landing);
    }
  }
  for_each_pair(board.map().barriers(), [&](Area one, Area other) {
    barriers += barrier_path(board, layout.middle(one), layout.middle(other));
  });
  return path_element("route ferry", ferries) + path_element("route track", tracks) +
         path_element("route road-edge", roads) + path_element("road", roads) +
         path_element("route barrier", barriers);
}

}  // namespace vedette
