#include "common/drawing/homelands_svg.h"

#include <algorithm>
#include <map>

#include "common/army/commands.h"
#include "common/drawing/paths.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"

namespace vedette {
namespace {

/// Finds the nearest town to each area, which is null at sea and deep in the mountains. Of towns
/// that are as many steps away, it takes the nearest on the page.
PerArea<const wire::Town*> nearest_towns(const Board& board) {
  const Layout& layout = board.layout();
  std::vector<Area> towns;
  for (const wire::Town& town : board.towns()) {
    towns.push_back(town.area());
  }
  const PerArea<int> steps = board.distances(towns);
  std::vector<Area> areas = board.passable_areas();
  std::ranges::stable_sort(areas, {}, [&steps](Area area) { return steps[area]; });
  PerArea<const wire::Town*> nearest{layout, nullptr};
  for (const Area area : areas) {
    const std::vector<Area> nearer =
        board.neighbours_if(area, [&](Area other) { return steps[other] < steps[area]; });
    nearest[area] = nearer.empty() ? board.town_at(area)
                                   : nearest[std::ranges::min(nearer, {}, [&](Area other) {
                                       return distance(layout.middle(area),
                                                       layout.middle(nearest[other]->area()));
                                     })];
  }
  for (const Area area : areas) {
    for (const Area other : layout.touching(area)) {
      if (board.terrain(other) == wire::MOUNTAINS && nearest[other] == nullptr) {
        nearest[other] = nearest[area];
      }
    }
  }
  return nearest;
}

}  // namespace

std::string colour_classes(const Board& board, Side side, std::string_view command) {
  const int colour = colour_of_command(board.setting(), command);
  return colour == 0 ? std::string{keyword(side)}
                     : fmt::format("{} command-{}", keyword(side), colour);
}

Html homelands_svg(const Board& board) {
  if (!any_of(board.towns(), std::mem_fn(&wire::Town::has_command))) {
    return {};
  }
  const PerArea<const wire::Town*> nearest = nearest_towns(board);
  std::map<std::string, Html> lands;
  // This maps an edge's two ends to the command on the side of it that was met first.
  std::map<std::pair<std::pair<int, int>, std::pair<int, int>>, std::string_view> edges;
  Html borders;
  for (const Area area : board.layout().areas()) {
    const wire::Town* town = nearest[area];
    const std::vector<Point> corners = board.layout().outline(area);
    if (town == nullptr || corners.empty()) {
      continue;
    }
    if (town->has_command()) {
      lands[colour_classes(board, town->owner(), town->command())] += polygon_path(corners);
    }
    for (Point from = corners.back(); const Point to : corners) {
      const auto [edge, is_new] = edges.try_emplace(
          std::minmax({std::pair{from.x, from.y}, std::pair{to.x, to.y}}), town->command());
      if (!is_new && edge->second != town->command()) {
        borders += line_path(from, to);
      }
      from = to;
    }
  }
  return markup_of(
             lands,
             [](const auto& land) { return path_element("homeland " + land.first, land.second); }) +
         path_element("frontier", borders);
}

}  // namespace vedette
