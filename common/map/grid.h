#pragma once

#include "common/map/layout.h"

namespace vedette {

/// A column and a row of a grid, counted from 0 at the top left.
struct Cell {
  int column = 0;
  int row = 0;
};

/// The layout of a map in columns and rows, whose areas are named like a spreadsheet's cells or by
/// a sheet's printed numbers.
class Grid : public Layout {
 public:
  explicit Grid(const wire::Map& map)
      : Layout(map.columns(), map.columns() * map.rows()),
        columns_(map.columns()),
        rows_(map.rows()),
        numbering_(map.has_numbering() ? std::optional{map.numbering()} : std::nullopt) {}

  const Grid* grid() const final { return this; }
  std::string name(Area area) const final;
  std::optional<Area> parse(std::string_view text) const final;
  std::string naming_advice(std::string_view typed) const final;
  std::string extent() const final;
  std::vector<Area> touching(Area area) const final;
  Rect frame_for(const wire::Backdrop& picture) const final;

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  /// Returns what is written above the column, such as "C" or "03".
  std::string column_label(int column) const;
  std::string row_label(int row) const;
  Cell cell_of(Area area) const;
  /// Returns how many half cells the area lies from the left and from the top.
  virtual Point in_half_cells(Area area) const = 0;
  /// Returns NO_AREA if the cell is off the map.
  Area at(Cell cell) const;
  Area beside(Area area, int across, int down) const;

 private:
  /// Returns whether two areas touch. They must lie in the same block of three by three.
  virtual bool touch(Area one, Area other) const = 0;

  int columns_;
  int rows_;
  std::optional<wire::Numbering> numbering_;
};

}  // namespace vedette
