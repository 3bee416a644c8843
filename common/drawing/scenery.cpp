#include "common/drawing/scenery.h"

#include <algorithm>
#include <utility>

#include "common/drawing/curves.h"
#include "common/map/place_list.h"

namespace vedette {
namespace {

bool runs_clockwise(const std::vector<Point>& outline) {
  double area = 0;
  for (Point from = outline.back(); const Point to : outline) {
    area += static_cast<double>(from.x) * to.y - static_cast<double>(to.x) * from.y;
    from = to;
  }
  return area >= 0;
}

}  // namespace

std::vector<Point> scenery_points(const Board& board, const wire::Scenery& scenery) {
  std::vector<Point> points;
  if (const PlaceList* places = board.layout().places()) {
    for (const wire::Spot& spot : scenery.spots()) {
      points.push_back(places->drawn(spot));
    }
  }
  return points;
}

std::vector<std::vector<Point>> scenery_lines(const Board& board, wire::Scenery::Kind kind) {
  std::vector<std::vector<Point>> lines;
  for (const wire::Scenery& scenery : board.map().scenery()) {
    if (std::vector<Point> line = scenery_points(board, scenery);
        scenery.kind() == kind && !line.empty()) {
      lines.push_back(std::move(line));
    }
  }
  return lines;
}

Html scenery_outlines(const Board& board, wire::Scenery::Kind kind) {
  return markup_of(scenery_lines(board, kind), [](std::vector<Point> outline) {
    // Outlines that ran opposite ways would leave a hole where they overlap.
    if (!runs_clockwise(outline)) {
      std::ranges::reverse(outline);
    }
    return winding_loop(outline);
  });
}

}  // namespace vedette
