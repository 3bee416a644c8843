#pragma once

#include "common/map/grid.h"

namespace vedette {

/// The layout of a map of squares.
class SquareGrid final : public Grid {
 public:
  SquareGrid(const wire::Map& map, bool has_corners) : Grid(map), has_corners_(has_corners) {}

  std::string description() const override;
  int straight_line_steps(Area one, Area other) const override;
  Size dimensions() const override { return {columns() * kAreaSize, rows() * kAreaSize}; }
  Point in_half_cells(Area area) const override { return {2 * column_of(area), 2 * row_of(area)}; }
  Point middle(Area area) const override;
  std::vector<Point> outline(Area area) const override;

 private:
  bool touch(Area /*one*/, Area /*other*/) const override { return true; }

  bool has_corners_;
};

}  // namespace vedette
