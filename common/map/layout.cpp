#include "common/map/layout.h"

#include <algorithm>
#include <cmath>
#include <cstdlib>

#include "common/base/failure.h"

namespace vedette {

std::vector<Area> Layout::areas() const {
  std::vector<Area> all;
  all.reserve(static_cast<std::size_t>(size()));
  for (int row = 0; row < rows_; ++row) {
    for (int column = 0; column < columns_; ++column) {
      all.push_back(area_at(column, row));
    }
  }
  return all;
}

bool Layout::contains(Area area) const {
  return area > wire::NO_AREA && column_of(area) < columns_ && row_of(area) < rows_;
}

std::string Layout::name(Area area) const {
  return area_name(size() == 0 ? wire::NO_AREA : area);
}

std::optional<Area> Layout::parse(std::string_view text) const {
  return size() == 0 ? std::nullopt : parse_area(text);
}

std::string Layout::extent() const {
  return fmt::format("from {} to {}", name(at({0, 0})), name(at({columns_ - 1, rows_ - 1})));
}

std::vector<Area> Layout::touching(Area area) const {
  std::vector<Area> others;
  for (const int down : {-1, 0, 1}) {
    for (const int across : {-1, 0, 1}) {
      const Area other = beside(area, across, down);
      if (other != wire::NO_AREA && crow_steps(area, other) == 1) {
        others.push_back(other);
      }
    }
  }
  return others;
}

int Layout::crow_steps(Area one, Area other) const {
  const int across = std::abs(column_of(one) - column_of(other));
  const int down = std::abs(row_of(one) - row_of(other));
  return has_corners_ ? std::max(across, down) : across + down;
}

double Layout::distance(Area one, Area other) const {
  return std::hypot(cell_of(one).column - cell_of(other).column,
                    cell_of(one).row - cell_of(other).row);
}

Cell Layout::cell_of(Area area) const {
  ensure(contains(area), "only an area of the map is drawn");
  return {column_of(area), row_of(area)};
}

Area Layout::at(Cell cell) const {
  const bool inside =
      cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
  return inside ? area_at(cell.column, cell.row) : wire::NO_AREA;
}

Area Layout::beside(Area area, int across, int down) const {
  return at({column_of(area) + across, row_of(area) + down});
}

}  // namespace vedette
