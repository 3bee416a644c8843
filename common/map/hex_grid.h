#pragma once

#include "common/map/grid.h"

namespace vedette {

/// The layout of a map of hexes. Flat hexes stand in files, with every other file half a hex lower.
/// Pointy hexes have columns and rows exchanged.
class HexGrid final : public Grid {
 public:
  explicit HexGrid(const wire::Map& map)
      : Grid(map), is_flat_(map.shape() == wire::Map::FLAT_HEXES), shifts_odd_(map.shifts_odd()) {}

  std::string description() const override;
  int straight_line_steps(Area one, Area other) const override;
  Size dimensions() const override;
  Point in_half_cells(Area area) const override;
  Point middle(Area area) const override;
  std::vector<Point> outline(Area area) const override;

 private:
  bool touch(Area one, Area other) const override { return straight_line_steps(one, other) == 1; }

  /// Converts a point between this grid's drawing and a drawing of flat hexes, in either direction.
  Point transposed(Point point) const { return is_flat_ ? point : Point{point.y, point.x}; }
  /// Returns the area's file, and how many half hexes along that file it lies.
  Point in_file(Area area) const;

  bool is_flat_;
  bool shifts_odd_;
};

}  // namespace vedette
