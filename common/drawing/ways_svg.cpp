#include "common/drawing/ways_svg.h"

#include <algorithm>

#include "common/drawing/paths.h"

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

}  // namespace

Html ways_svg(const Board& board) {
  const auto path_of = [&board](const Repeated<wire::Chain>& chains, const auto& draw) {
    Html path;
    for_each_pair(chains, [&](Area one, Area other) {
      path += draw(board.layout().middle(one), board.layout().middle(other));
    });
    return path;
  };
  const Html roads = path_of(board.map().roads(), line_path);
  return path_element("ferry", path_of(board.map().links(), line_path)) +
         path_element("road-edge", roads) + path_element("road", roads) +
         path_element("barrier", path_of(board.map().barriers(), [&board](Point from, Point to) {
                        return barrier_path(board, from, to);
                      }));
}

}  // namespace vedette
