#include "common/game/routes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/game/area.h"
#include "common/game/battles.h"
#include "common/game/board.h"
#include "common/game/repeated.h"
#include "common/game/steps.h"

namespace vedette {
namespace {
Grid<int> steps_to(const Outlook& outlook, Area from, Area goal) {
  const auto seems_clear = [&](Area area) {
    return area == from ||
           (find_by(outlook.army.sightings(), &wire::Sighting::area, area) == nullptr &&
            !is_locked(outlook.battles, area));
  };
  Grid<int> steps = outlook.board.distances(std::array{goal}, seems_clear);
  return steps[from] == kUnreachable ? outlook.board.distances(std::array{goal}) : steps;
}

/// The neighbours that are a step nearer, the one most in line with the goal first.
std::vector<Area> ways_on(const Board& board, const Grid<int>& steps, Area from, Area goal) {
  std::vector<Area> ways = board.neighbours(from);
  std::erase_if(ways, [&](Area area) { return steps[area] >= steps[from]; });
  std::ranges::stable_sort(ways, {}, [goal](Area area) {
    return std::hypot(column_of(area) - column_of(goal), row_of(area) - row_of(goal));
  });
  return ways;
}
}  // namespace

std::vector<Area> route_to(const Outlook& outlook, Area from, Area goal) {
  const Grid<int> steps = steps_to(outlook, from, goal);
  std::vector<Area> route;
  while (from != goal) {
    route.push_back(from = ways_on(outlook.board, steps, from, goal).at(0));
  }
  return route;
}

std::optional<Step> next_march_step(const Outlook& outlook) {
  std::optional<Step> best;
  int furthest = 0;
  for (const Formation& formation : outlook.army.formations()) {
    if (!formation.has_destination()) {
      continue;
    }
    const Grid<int> steps = steps_to(outlook, formation.area(), formation.destination());
    for (const Area area :
         ways_on(outlook.board, steps, formation.area(), formation.destination())) {
      if (const Step step = make_step(Step::MOVE, formation.name(), area);
          steps[formation.area()] > furthest && !check_step(outlook, step)) {
        best = step;
        furthest = steps[formation.area()];
      }
    }
  }
  return best;
}

}  // namespace vedette
