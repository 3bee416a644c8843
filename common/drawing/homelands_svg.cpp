#include "common/drawing/homelands_svg.h"

#include <algorithm>
#include <set>

#include "common/army/commands.h"
#include "common/drawing/masses.h"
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
  return colour == 0 ? std::string{colour_word(board.setting(), side)}
                     : fmt::format("{} command-{}", colour_word(board.setting(), side), colour);
}

Html homelands_svg(const Board& board) {
  if (!any_of(board.towns(), std::mem_fn(&wire::Town::has_command))) {
    return {};
  }
  const PerArea<const wire::Town*> nearest = nearest_towns(board);
  const auto colour_at = [&](Area area) {
    const wire::Town* town = nearest[area];
    return town != nullptr && town->has_command()
               ? colour_classes(board, town->owner(), town->command())
               : "";
  };
  PerArea<std::string> colours{board.layout(), ""};
  std::set<std::string> used;
  for (const Area area : board.layout().areas()) {
    if (!board.layout().outline(area).empty()) {
      used.insert(colours[area] = colour_at(area));
    }
  }
  // A homeland reaches out to sea, so that the coast is what trims it.
  for (const Area area : board.passable_areas()) {
    for (const Area other : board.layout().touching(area)) {
      if (board.terrain(other) == wire::SEA && colours[other].empty() &&
          !board.map().has_picture()) {
        colours[other] = colours[area];
      }
    }
  }
  used.erase("");
  return markup_of(used, [&](const std::string& colour) {
    return path_element("homeland " + colour,
                        mass_path(board, [&](Area area) { return colours[area] == colour; }));
  });
}

}  // namespace vedette
