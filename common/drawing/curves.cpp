#include "common/drawing/curves.h"

#include <algorithm>
#include <cstdint>
#include <utility>

namespace vedette {
namespace {

constexpr int kWaver = 3;

std::uint32_t hash_of(Point point) {
  auto bits = static_cast<std::uint32_t>(point.x) * 0x9E3779B1U +
              static_cast<std::uint32_t>(point.y) * 0x85EBCA77U;
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  return bits ^ (bits >> 13U);
}

/// Adds `from` and a few wavering points on the way to `to`.
void add_stretch(std::vector<Point>& line, Point from, Point to) {
  constexpr double kBendLength = 18;
  constexpr int kMaxBends = 8;
  const int bends = std::clamp(rounded(distance(from, to) / kBendLength), 1, kMaxBends);
  line.push_back(from);
  for (int bend = 1; bend < bends; ++bend) {
    const Point way = to - from;
    line.push_back(jittered(from + Point{way.x * bend / bends, way.y * bend / bends}, kWaver));
  }
}

/// Curves from `start` to `end`, bending at each point. Relative numbers keep the path short.
Html curve_through(Point start, std::span<const Point> bends, Point end) {
  Html path = markup("M{} {}q", start.x, start.y);
  for (std::size_t index = 0; index < bends.size(); ++index) {
    const Point stop = index + 1 < bends.size() ? halfway(bends[index], bends[index + 1]) : end;
    const Point from = std::exchange(start, stop);
    path += markup("{} {} {} {} ", bends[index].x - from.x, bends[index].y - from.y,
                   stop.x - from.x, stop.y - from.y);
  }
  return path;
}

}  // namespace

int variant_at(Point point, int count) {
  return static_cast<int>(hash_of(point) % static_cast<std::uint32_t>(count));
}

Point jittered(Point point, int reach) {
  const int spread = 2 * reach + 1;
  const int both = variant_at(point, spread * spread);
  return {point.x + both % spread - reach, point.y + both / spread - reach};
}

Html winding_line(std::span<const Point> points) {
  if (points.size() < 2) {
    return {};
  }
  std::vector<Point> bends;
  for (std::size_t index = 1; index < points.size(); ++index) {
    add_stretch(bends, points[index - 1], points[index]);
  }
  return curve_through(points.front(), bends, points.back());
}

Html winding_loop(std::span<const Point> points) {
  if (points.empty()) {
    return {};
  }
  std::vector<Point> bends;
  for (Point from = points.back(); const Point to : points) {
    add_stretch(bends, std::exchange(from, to), to);
  }
  const Point start = halfway(bends.back(), bends.front());
  return curve_through(start, bends, start) + markup("z");
}

}  // namespace vedette
