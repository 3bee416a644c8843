#include "common/text_map/miniature.h"

#include <algorithm>

namespace vedette {
namespace {

/// The one of `to` parts that has the middle of the given one of `from`.
int rescaled(int place, int from, int to) {
  return (2 * place + 1) * to / (2 * from);
}

}  // namespace

Miniature::Miniature(const Grid& grid, Size room) : grid_(grid) {
  // A character is twice as high as it is wide, and a little more stretch leaves room for names.
  constexpr int kMaxStretch = 4;
  size_.height = std::clamp(room.height, 1, grid.rows());
  size_.width = std::clamp(kMaxStretch * grid.columns() * size_.height / grid.rows(), 1,
                           std::max(room.width, 1));
}

Rect Miniature::box(Area area) const {
  const Cell cell = grid_.cell_of(area);
  return {rescaled(cell.column, grid_.columns(), size_.width),
          rescaled(cell.row, grid_.rows(), size_.height), 1, 1};
}

CharGrid Miniature::plate(Rect window) const {
  CharGrid plate{window};
  for_each_point(window, [&](Point point) {
    plate.paint(point, grid_.at({rescaled(point.x, size_.width, grid_.columns()),
                                 rescaled(point.y, size_.height, grid_.rows())}));
  });
  return plate;
}

}  // namespace vedette
