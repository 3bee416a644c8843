#include "common/drawing/marches_svg.h"

#include <cmath>
#include <numbers>

#include "common/drawing/paths.h"

namespace vedette {

Html march_arrow(const Board& board, Side side, std::span<const Area> way) {
  // The head's base lies this far from the middle of the last area.
  constexpr double kHeadStart = 29;
  const Layout& layout = board.layout();
  const Point end = layout.middle(way.back());
  const Point step = end - layout.middle(way[way.size() - 2]);
  const double share = std::min(kHeadStart / std::max(distance({}, step), 1.0), 0.8);
  const Point base = end - Point{rounded(step.x * share), rounded(step.y * share)};

  // The line is rounded off at each area that it passes through.
  Html path = markup("M{}", centre_of(board, way.front()));
  for (std::size_t index = 1; index + 1 < way.size(); ++index) {
    const Point corner = layout.middle(way[index]);
    const Point in = halfway(layout.middle(way[index - 1]), corner);
    const Point out =
        index + 2 == way.size() ? base : halfway(corner, layout.middle(way[index + 1]));
    path += markup("L{} {}Q{} {} {} {}", in.x, in.y, corner.x, corner.y, out.x, out.y);
  }
  path += markup("L{} {}", base.x, base.y);
  return markup(
      R"svg(<g class="march-arrow {0}"><path class="casing" d="{1}"/><path class="route" d="{1}"/><path class="head" transform="translate({2} {3}) rotate({4})" d="M-1-8 13 0-1 8z"/></g>)svg",
      colour_word(board.setting(), side), path, base.x, base.y,
      rounded(std::atan2(step.y, step.x) * 180 / std::numbers::pi));
}

}  // namespace vedette
