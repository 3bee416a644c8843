#include "common/map/grid.h"

#include "common/base/failure.h"

namespace vedette {

std::string Grid::name(Area area) const {
  if (!numbering_ || area <= wire::NO_AREA) {
    return area_name(size() == 0 ? wire::NO_AREA : area);
  }
  const std::string column = column_label(column_of(area));
  const std::string row = row_label(row_of(area));
  return numbering_->has_row_first() ? row + column : column + row;
}

std::string Grid::column_label(int column) const {
  return numbering_ ? fmt::format("{:02}", numbering_->first_column() + column)
                    : column_name(column);
}

std::string Grid::row_label(int row) const {
  return numbering_ ? fmt::format("{:02}", numbering_->first_row() + row) : std::to_string(row + 1);
}

std::optional<Area> Grid::parse(std::string_view text) const {
  const std::optional<std::pair<int, int>> halves =
      numbering_ ? parse_printed_number(text) : std::nullopt;
  if (!halves) {
    return size() == 0 ? std::nullopt : parse_area(text);
  }
  const int column =
      (numbering_->has_row_first() ? halves->second : halves->first) - numbering_->first_column();
  const int row =
      (numbering_->has_row_first() ? halves->first : halves->second) - numbering_->first_row();
  return column < 0 || row < 0 ? std::nullopt : std::optional{area_at(column, row)};
}

std::string Grid::naming_advice(std::string_view /*typed*/) const {
  return numbering_ ? fmt::format(" Write its four digits, {}.", extent())
                    : " Write a column letter and a row number, such as C5.";
}

std::string Grid::extent() const {
  return fmt::format("from {} to {}", name(at({0, 0})), name(at({columns_ - 1, rows_ - 1})));
}

std::vector<Area> Grid::touching(Area area) const {
  std::vector<Area> others;
  others.reserve(8);
  for (const int down : {-1, 0, 1}) {
    for (const int across : {-1, 0, 1}) {
      const Area other = beside(area, across, down);
      if (other != wire::NO_AREA && other != area && touch(area, other)) {
        others.push_back(other);
      }
    }
  }
  return others;
}

Rect Grid::frame_for(const wire::Backdrop& picture) const {
  if (!picture.has_first()) {
    return {0, 0, dimensions().width, dimensions().height};
  }
  const Point first = middle(at({0, 0}));
  const Point span = middle(at({columns_ - 1, rows_ - 1})) - first;
  const auto across = [&] { return span.x / (picture.last().x() - picture.first().x()); };
  const auto down = [&] { return span.y / (picture.last().y() - picture.first().y()); };
  // A single row or column gives the scale along itself alone.
  const double scale_x = columns_ > 1 ? across() : down();
  const double scale_y = rows_ > 1 ? down() : across();
  return {rounded(first.x - picture.first().x() * scale_x),
          rounded(first.y - picture.first().y() * scale_y), rounded(picture.width() * scale_x),
          rounded(picture.height() * scale_y)};
}

Cell Grid::cell_of(Area area) const {
  ensure(contains(area), "only an area of the map is drawn");
  return {column_of(area), row_of(area)};
}

Area Grid::at(Cell cell) const {
  const bool inside =
      cell.column >= 0 && cell.column < columns_ && cell.row >= 0 && cell.row < rows_;
  return inside ? area_at(cell.column, cell.row) : wire::NO_AREA;
}

Area Grid::beside(Area area, int across, int down) const {
  return at({column_of(area) + across, row_of(area) + down});
}

}  // namespace vedette
