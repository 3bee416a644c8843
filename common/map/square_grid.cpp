#include "common/map/square_grid.h"

#include <algorithm>
#include <cstdlib>

namespace vedette {

std::string SquareGrid::description() const {
  return fmt::format("{} by {} areas", columns(), rows());
}

int SquareGrid::straight_line_steps(Area one, Area other) const {
  const int across = std::abs(column_of(one) - column_of(other));
  const int down = std::abs(row_of(one) - row_of(other));
  return has_corners_ ? std::max(across, down) : across + down;
}

Point SquareGrid::middle(Area area) const {
  const Cell cell = cell_of(area);
  return {cell.column * kAreaSize + kAreaSize / 2, cell.row * kAreaSize + kAreaSize / 2};
}

std::vector<Point> SquareGrid::outline(Area area) const {
  constexpr int kHalf = kAreaSize / 2;
  const auto [x, y] = middle(area);
  return {{x - kHalf, y - kHalf},
          {x + kHalf, y - kHalf},
          {x + kHalf, y + kHalf},
          {x - kHalf, y + kHalf}};
}

}  // namespace vedette
