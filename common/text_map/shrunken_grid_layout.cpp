#include "common/text_map/shrunken_grid_layout.h"

#include <algorithm>

namespace vedette {
namespace {

/// Converts the index of one of `from` equal parts into that of the one of `to` parts that holds
/// its middle.
int rescaled(int index, int from, int to) {
  return (2 * index + 1) * to / (2 * from);
}

}  // namespace

ShrunkenGridLayout::ShrunkenGridLayout(const Grid& grid, Size room) : grid_(grid) {
  // A character is twice as high as it is wide, and a little more stretch leaves room for names.
  constexpr int kMaxStretch = 4;
  size_.height = std::clamp(room.height, 1, grid.rows());
  size_.width = std::clamp(kMaxStretch * grid.columns() * size_.height / grid.rows(), 1,
                           std::max(room.width, 1));
}

Rect ShrunkenGridLayout::box(Area area) const {
  const Cell cell = grid_.cell_of(area);
  return {rescaled(cell.column, grid_.columns(), size_.width),
          rescaled(cell.row, grid_.rows(), size_.height), 1, 1};
}

CharGrid ShrunkenGridLayout::draw(Rect window) const {
  CharGrid char_grid{window};
  for_each_point(window, [&](Point point) {
    char_grid.paint(point, grid_.at({rescaled(point.x, size_.width, grid_.columns()),
                                     rescaled(point.y, size_.height, grid_.rows())}));
  });
  return char_grid;
}

}  // namespace vedette
