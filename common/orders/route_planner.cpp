#include "common/orders/route_planner.h"

#include <algorithm>

#include "common/battle/parties.h"
#include "common/orders/standing_orders.h"
#include "common/orders/treaties.h"

namespace vedette {
namespace {

std::vector<Area> nearer_neighbours(const Board& board, const PerArea<int>& points,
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

Obstacles obstacles_known(const SideKnowledge& knowledge,
                          const std::function<bool(const wire::Sighting&)>& shunned) {
  Obstacles areas;
  for (const wire::Sighting& sighting : knowledge.army.sightings()) {
    if (shunned(sighting)) {
      areas.push_back(sighting.area());
    }
  }
  std::ranges::copy(towns_at_peace(knowledge), std::back_inserter(areas));
  for (const Battle& battle : knowledge.battles) {
    areas.push_back(battle.area());
    for (const Side side : parties_to(battle)) {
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

Obstacles obstacles_known(const SideKnowledge& knowledge) {
  return obstacles_known(knowledge, [](const wire::Sighting& /*sighting*/) { return true; });
}

std::vector<Area> RoutePlanner::route_through(const SideKnowledge& knowledge,
                                              const Formation& formation,
                                              std::span<const Area> stops,
                                              const Obstacles& obstacles) {
  Formation walker;
  walker.set_area(formation.area());
  *walker.mutable_part_step() = formation.part_step();
  std::vector<Area> route;
  for (const Area stop : stops) {
    drop_stale_caches(knowledge);
    const PerArea<int>& points = points_to(knowledge.board, walker.area(), stop, obstacles);
    while (walker.area() != stop) {
      walker.set_area(
          route.emplace_back(nearer_neighbours(knowledge.board, points, walker, stop).at(0)));
      walker.clear_part_step();
    }
  }
  return route;
}

std::vector<Area> RoutePlanner::next_areas(const SideKnowledge& knowledge,
                                           const Formation& formation, const Obstacles& obstacles) {
  drop_stale_caches(knowledge);
  const Area goal = next_stop(formation);
  return nearer_neighbours(knowledge.board,
                           points_to(knowledge.board, formation.area(), goal, obstacles), formation,
                           goal);
}

std::optional<Step> RoutePlanner::next_step(const SideKnowledge& knowledge) {
  drop_stale_caches(knowledge);
  const Obstacles obstacles = obstacles_known(knowledge);
  if (std::exchange(obstacles_of_legs_, obstacles) != obstacles) {
    legs_.clear();
  }
  const Repeated<Formation>& formations = knowledge.army.formations();
  legs_.resize(static_cast<std::size_t>(formations.size()));
  // A claim is a formation's priority and its points to go. One that cannot march has neither.
  std::vector<std::pair<int, int>> claims(legs_.size());
  for (std::size_t index = 0; const Formation& formation : formations) {
    if (formation.has_destination() && !formation.finished()) {
      Leg& leg = legs_[index];
      if (const Area from = formation.area(), goal = next_stop(formation);
          leg.from != from || leg.goal != goal) {
        leg = {from, goal, points_to(knowledge.board, from, goal, obstacles)[from]};
      }
      claims[index] = {formation.orders().priority(), leg.points};
    }
    ++index;
  }
  for (auto best = std::ranges::max_element(claims); best != claims.end() && best->second > 0;
       best = std::ranges::max_element(claims)) {
    const Formation& formation = formations[static_cast<int>(best - claims.begin())];
    for (const Area area : next_areas(knowledge, formation, obstacles)) {
      if (can_step(knowledge, formation, Step::MOVE, area)) {
        return make_step(Step::MOVE, formation.name(), area);
      }
    }
    *best = {};
  }
  return std::nullopt;
}

void RoutePlanner::drop_stale_caches(const SideKnowledge& knowledge) {
  if (knowledge.board.graph() != graph_) {
    graph_ = knowledge.board.graph();
    distances_.clear();
    legs_.clear();
  }
  // A formation needs two tables at most, so any more are for marches or obstacles that are gone.
  if (std::ssize(distances_) > 3L * knowledge.army.formations_size()) {
    distances_.clear();
  }
}

const PerArea<int>& RoutePlanner::points_to(const Board& board, Area from, Area goal,
                                            Obstacles obstacles) {
  std::erase(obstacles, from);
  const PerArea<int>& round = distances(board, goal, obstacles);
  return round[from] == kUnreachable ? distances(board, goal, {}) : round;
}

const PerArea<int>& RoutePlanner::distances(const Board& board, Area goal,
                                            const Obstacles& obstacles) {
  std::pair key{goal, obstacles};
  auto found = distances_.find(key);
  if (found == distances_.end()) {
    const auto seems_clear = [&](Area area) {
      return !std::ranges::binary_search(obstacles, area);
    };
    found =
        distances_.emplace(std::move(key), board.points_to(std::array{goal}, seems_clear)).first;
  }
  return found->second;
}

}  // namespace vedette
