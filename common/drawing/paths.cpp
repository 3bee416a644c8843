#include "common/drawing/paths.h"

namespace vedette {

std::string centre_of(const Board& board, Area area) {
  const Point middle = board.layout().middle(area);
  return fmt::format("{} {}", middle.x, middle.y);
}

Html polygon_path(std::span<const Point> corners) {
  if (corners.empty()) {
    return {};
  }
  Html path = markup("M{} {}l", corners[0].x, corners[0].y);
  for (std::size_t corner = 1; corner < corners.size(); ++corner) {
    const Point side = corners[corner] - corners[corner - 1];
    path += markup("{} {} ", side.x, side.y);
  }
  return path + markup("z");
}

Html line_path(Point from, Point to) {
  return markup("M{} {}L{} {}", from.x, from.y, to.x, to.y);
}

Html path_element(std::string_view classes, const Html& path) {
  return path.empty() ? path : markup(R"(<path class="{}" d="{}"/>)", classes, path);
}

}  // namespace vedette
