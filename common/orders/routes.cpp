#include "common/orders/routes.h"

#include <algorithm>
#include <array>
#include <cmath>

#include "common/battle/battles.h"
#include "common/map/board.h"
#include "common/orders/steps.h"
#include "common/terms/repeated.h"

namespace vedette {
namespace {
std::vector<Area> obstacles_known(const Outlook& outlook) {
  std::vector<Area> areas;
  for (const wire::Sighting& sighting : outlook.army.sightings()) {
    areas.push_back(sighting.area());
  }
  for (const Battle& battle : outlook.battles) {
    areas.push_back(battle.area());
    for (const Side side : kSides) {
      for (const wire::Troops& troops : force_of(battle, side)) {
        if (troops.area() != battle.area()) {
          areas.push_back(troops.area());
        }
      }
    }
  }
  std::ranges::sort(areas);
  return areas;
}

/// The neighbours that are nearer: the cheapest way first, and then the one most in line.
std::vector<Area> ways_on(const Board& board, const PerArea<int>& points,
                          const Formation& formation, Area goal) {
  std::vector<Area> ways = board.neighbours_if(
      formation.area(), [&](Area area) { return points[area] < points[formation.area()]; });
  std::ranges::stable_sort(ways, {}, [&](Area area) {
    return std::pair{points[area] + points_owed(board, formation, area),
                     distance(board.layout().middle(area), board.layout().middle(goal))};
  });
  return ways;
}

}  // namespace

std::vector<Area> Routes::route_to(const Outlook& outlook, const Formation& formation, Area goal) {
  look_again(outlook);
  const PerArea<int>& points = points_to(outlook.board, formation.area(), goal);
  Formation walker;
  walker.set_area(formation.area());
  *walker.mutable_part_step() = formation.part_step();
  std::vector<Area> route;
  while (walker.area() != goal) {
    walker.set_area(route.emplace_back(ways_on(outlook.board, points, walker, goal).at(0)));
    walker.clear_part_step();
  }
  return route;
}

std::optional<Step> Routes::next_step(const Outlook& outlook) {
  look_again(outlook);
  const Repeated<Formation>& formations = outlook.army.formations();
  legs_.resize(static_cast<std::size_t>(formations.size()));
  // Those that cannot march have none.
  std::vector<int> to_go(legs_.size());
  for (std::size_t place = 0; const Formation& formation : formations) {
    if (formation.has_destination() && !formation.finished()) {
      Leg& leg = legs_[place];
      if (const Area from = formation.area(), goal = formation.destination();
          leg.from != from || leg.goal != goal) {
        leg = {from, goal, points_to(outlook.board, from, goal)[from]};
      }
      to_go[place] = leg.points;
    }
    ++place;
  }
  for (auto furthest = std::ranges::max_element(to_go); furthest != to_go.end() && *furthest > 0;
       furthest = std::ranges::max_element(to_go)) {
    const Formation& formation = formations[static_cast<int>(furthest - to_go.begin())];
    const Area from = formation.area();
    const Area goal = formation.destination();
    for (const Area area :
         ways_on(outlook.board, points_to(outlook.board, from, goal), formation, goal)) {
      if (can_move(outlook, formation, area)) {
        return make_step(Step::MOVE, formation.name(), area);
      }
    }
    *furthest = 0;
  }
  return std::nullopt;
}

void Routes::look_again(const Outlook& outlook) {
  // A formation needs two at most, so any more are for marches that are over.
  const bool is_cluttered = std::ssize(known_) > 3L * outlook.army.formations_size();
  std::vector<Area> obstacles = obstacles_known(outlook);
  if (is_cluttered || obstacles != obstacles_ || outlook.board.network() != network_) {
    known_.clear();
    legs_.clear();
  }
  obstacles_ = std::move(obstacles);
  network_ = outlook.board.network();
}

const PerArea<int>& Routes::points_to(const Board& board, Area from, Area goal) {
  const PerArea<int>& round =
      distances(board, goal, std::ranges::binary_search(obstacles_, from) ? from : wire::NO_AREA);
  return round[from] == kUnreachable ? distances(board, goal, std::nullopt) : round;
}

const PerArea<int>& Routes::distances(const Board& board, Area goal, std::optional<Area> spared) {
  auto found = known_.find({goal, spared});
  if (found == known_.end()) {
    const auto seems_clear = [&](Area area) {
      return !spared || area == spared || !std::ranges::binary_search(obstacles_, area);
    };
    found = known_.emplace(std::pair{goal, spared}, board.points_to(std::array{goal}, seems_clear))
                .first;
  }
  return found->second;
}

}  // namespace vedette
