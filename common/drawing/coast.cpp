#include "common/drawing/coast.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include "common/map/grid.h"

namespace vedette {
namespace {

/// Past its edge the map goes on as it ends, so that land runs out to the frame.
bool is_land(const Board& board, int column, int row) {
  const Grid& grid = *board.layout().grid();
  return board.terrain(grid.at({std::clamp(column, 0, grid.columns() - 1),
                                std::clamp(row, 0, grid.rows() - 1)})) != wire::SEA;
}

/// Moves a point a little, by an amount that depends only on the point, so that the pieces of a
/// shore meet. An SVG filter could do this, but a phone cannot pan one smoothly.
Point jittered(Point dot) {
  constexpr std::uint32_t kSpread = 13;
  auto bits = static_cast<std::uint32_t>(dot.x) * 0x9E3779B1U +
              static_cast<std::uint32_t>(dot.y) * 0x85EBCA77U;
  bits = (bits ^ (bits >> 15U)) * 0x2C1B3C6DU;
  const auto shift = [](std::uint32_t some) {
    return static_cast<int>(some % kSpread) - static_cast<int>(kSpread / 2);
  };
  return {dot.x + shift(bits >> 8U), dot.y + shift(bits >> 20U)};
}

Html shore_curve(Point from, Point to) {
  const Point first = jittered({(2 * from.x + to.x) / 3, (2 * from.y + to.y) / 3});
  const Point second = jittered({(from.x + 2 * to.x) / 3, (from.y + 2 * to.y) / 3});
  return markup("C{} {} {} {} {} {}", first.x, first.y, second.x, second.y, to.x, to.y);
}

/// Adds the land between the middles of four areas, covering the corners that are land. It uses
/// marching squares, which turns the steps of a coast into slopes.
void add_square(Coast& coast, const Board& board, int column, int row) {
  constexpr std::array<Point, 4> kCorners{{{0, 0}, {1, 0}, {1, 1}, {0, 1}}};
  const auto corner = [&](std::size_t index) { return kCorners.at(index % kCorners.size()); };
  const auto has_land = [&](Point at) { return is_land(board, column + at.x, row + at.y); };
  const auto between = [&](Point from, Point to) {
    return Point{(2 * column + 1 + from.x + to.x) * kAreaSize / 2,
                 (2 * row + 1 + from.y + to.y) * kAreaSize / 2};
  };
  const auto first =
      static_cast<std::size_t>(std::ranges::find_if(kCorners, has_land) - kCorners.begin());
  if (first == kCorners.size()) {
    return;
  }
  Point shore_start{};
  for (std::size_t index = first; index < first + kCorners.size(); ++index) {
    const Point here = corner(index);
    const Point next = corner(index + 1);
    const Point crossing = jittered(between(here, next));
    if (const Point middle = between(here, here); has_land(here)) {
      coast.land += markup("{}{} {}", index == first ? "M" : "L", middle.x, middle.y);
    }
    if (has_land(here) && !has_land(next)) {
      shore_start = crossing;
      coast.land += markup("L{} {}", crossing.x, crossing.y);
    } else if (!has_land(here) && has_land(next)) {
      coast.land += shore_curve(shore_start, crossing);
      coast.shore +=
          markup("M{} {}{}", shore_start.x, shore_start.y, shore_curve(shore_start, crossing));
    }
  }
  coast.land += markup("z");
}

bool is_inland(const Board& board, int column, int row) {
  return is_land(board, column, row) && is_land(board, column + 1, row) &&
         is_land(board, column, row + 1) && is_land(board, column + 1, row + 1);
}

}  // namespace

Coast coast_of(const Board& board) {
  Coast coast;
  const int columns = board.layout().grid()->columns();
  for (int row = -1; row < board.layout().grid()->rows(); ++row) {
    for (int column = -1; column < columns;) {
      int run = 0;
      while (column + run < columns && is_inland(board, column + run, row)) {
        ++run;
      }
      if (run == 0) {
        add_square(coast, board, column++, row);
        continue;
      }
      coast.land += markup("M{0} {1}h{2}v{3}h-{2}z", column * kAreaSize + kAreaSize / 2,
                           row * kAreaSize + kAreaSize / 2, run * kAreaSize, kAreaSize);
      column += run;
    }
  }
  return coast;
}

}  // namespace vedette
