#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/map/area.h"
#include "common/map/squares.h"
#include "proto/wire/setting.pb.h"

namespace vedette {

/// From 0 at the top left.
struct Cell {
  int column = 0;
  int row = 0;
};

/// The shape of a map: what its areas are called, which of them touch, and where each is drawn.
class Layout {
 public:
  Layout(const wire::Map& map, const wire::Rules& rules)
      : columns_(map.columns()), rows_(map.rows()), has_corners_(rules.corners()) {}

  int size() const { return columns_ * rows_; }
  /// In reading order.
  std::vector<Area> areas() const;
  bool contains(Area area) const;
  /// Its place in `areas`. It must be one of them.
  std::size_t index_of(Area area) const {
    const int index = row_of(area) * columns_ + column_of(area);
    return static_cast<std::size_t>(index);
  }

  // Both serve for an area beyond the edge, so that a refusal can name it.
  std::string name(Area area) const;
  std::optional<Area> parse(std::string_view text) const;
  /// "from A1 to H6"
  std::string extent() const;

  /// In reading order, whatever their terrain.
  std::vector<Area> touching(Area area) const;
  /// The steps between them if nothing were in the way.
  int crow_steps(Area one, Area other) const;
  /// Between their middles, as they are drawn.
  double distance(Area one, Area other) const;

  int columns() const { return columns_; }
  int rows() const { return rows_; }
  Cell cell_of(Area area) const;
  /// NO_AREA if that is off the map.
  Area at(Cell cell) const;
  Area beside(Area area, int across, int down) const;

 private:
  int columns_;
  int rows_;
  bool has_corners_;
};

/// A value for each area of a map.
template <typename T>
class PerArea {
 public:
  PerArea(const Layout& layout, const T& initial)
      : layout_(layout), values_(static_cast<std::size_t>(layout.size()), initial) {}

  T& operator[](Area area) { return values_.at(layout_.index_of(area)); }
  const T& operator[](Area area) const { return values_.at(layout_.index_of(area)); }
  std::size_t size() const { return values_.size(); }

 private:
  Layout layout_;
  std::vector<T> values_;
};

}  // namespace vedette
