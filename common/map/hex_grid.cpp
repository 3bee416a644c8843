#include "common/map/hex_grid.h"

#include <algorithm>
#include <cstdlib>

namespace vedette {
namespace {

// These whole numbers make a regular hex to within one part in a hundred.
constexpr int kToCorner = 24;
constexpr int kToSide = 21;
constexpr int kBetweenFiles = kToCorner * 3 / 2;

}  // namespace

std::string HexGrid::description() const {
  return fmt::format("{} by {} hexes", columns(), rows());
}

int HexGrid::straight_line_steps(Area one, Area other) const {
  const Point apart = in_file(one) - in_file(other);
  return std::abs(apart.x) + std::max(std::abs(apart.y) - std::abs(apart.x), 0) / 2;
}

Size HexGrid::dimensions() const {
  const auto [files, length] = transposed({columns(), rows()});
  const auto [width, height] =
      transposed({files * kBetweenFiles + kToCorner / 2, (2 * length + 1) * kToSide});
  return {width, height};
}

Point HexGrid::in_half_cells(Area area) const {
  const Point offset = in_file(area);
  return transposed({2 * offset.x, offset.y});
}

Point HexGrid::middle(Area area) const {
  const Point offset = in_file(area);
  return transposed({offset.x * kBetweenFiles + kToCorner, (offset.y + 1) * kToSide});
}

std::vector<Point> HexGrid::outline(Area area) const {
  std::vector<Point> corners{{-kToCorner, 0},           {-kToCorner / 2, -kToSide},
                             {kToCorner / 2, -kToSide}, {kToCorner, 0},
                             {kToCorner / 2, kToSide},  {-kToCorner / 2, kToSide}};
  for (const Point centre = middle(area); Point & corner : corners) {
    corner = centre + transposed(corner);
  }
  return corners;
}

Point HexGrid::in_file(Area area) const {
  const auto [file, offset] = transposed({column_of(area), row_of(area)});
  const bool is_shifted = (file % 2 == 1) != shifts_odd_;
  return {file, 2 * offset + (is_shifted ? 1 : 0)};
}

}  // namespace vedette
