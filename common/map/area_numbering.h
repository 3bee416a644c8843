#pragma once

#include <vector>

#include "common/map/area.h"
#include "common/map/grid_areas.h"

namespace vedette {

/// Maps a map's area ids to indexes from 0. A list of places is numbered as the widest grid would
/// be.
class AreaNumbering {
 public:
  AreaNumbering(int columns, int size) : columns_(columns), size_(size) {}

  int size() const { return size_; }
  bool contains(Area area) const {
    return area > wire::NO_AREA && column_of(area) < columns_ &&
           index_of(area) < static_cast<std::size_t>(size_);
  }
  /// Returns the area's index in reading order.
  std::size_t index_of(Area area) const {
    const int index = row_of(area) * columns_ + column_of(area);
    return static_cast<std::size_t>(index);
  }
  /// Returns every area in reading order.
  std::vector<Area> areas() const {
    std::vector<Area> all;
    all.reserve(static_cast<std::size_t>(size_));
    for (int index = 0; index < size_; ++index) {
      all.push_back(area_at(index % columns_, index / columns_));
    }
    return all;
  }

 private:
  int columns_;
  int size_;
};

/// Holds a value for each area of a map.
template <typename T>
class PerArea {
 public:
  PerArea(const AreaNumbering& numbering, const T& initial)
      : numbering_(numbering), values_(static_cast<std::size_t>(numbering.size()), initial) {}

  T& operator[](Area area) { return values_.at(numbering_.index_of(area)); }
  const T& operator[](Area area) const { return values_.at(numbering_.index_of(area)); }
  std::size_t size() const { return values_.size(); }

 private:
  AreaNumbering numbering_;
  std::vector<T> values_;
};

}  // namespace vedette
