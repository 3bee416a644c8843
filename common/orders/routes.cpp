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
    for (const wire::Troops& troops : battle.attackers()) {
      areas.push_back(troops.area());
    }
  }
  std::ranges::sort(areas);
  return areas;
}

/// The neighbours that are a step nearer, the one most in line with the goal first.
std::vector<Area> ways_on(const Board& board, const PerArea<int>& steps, Area from, Area goal) {
  std::vector<Area> ways =
      board.neighbours_if(from, [&](Area area) { return steps[area] < steps[from]; });
  std::ranges::stable_sort(ways, {},
                           [&](Area area) { return board.layout().distance(area, goal); });
  return ways;
}
}  // namespace

std::vector<Area> Routes::route_to(const Outlook& outlook, Area from, Area goal) {
  look_again(outlook);
  const PerArea<int>& steps = steps_to(outlook.board, from, goal);
  std::vector<Area> route;
  while (from != goal) {
    route.push_back(from = ways_on(outlook.board, steps, from, goal).at(0));
  }
  return route;
}

std::optional<Step> Routes::next_step(const Outlook& outlook) {
  look_again(outlook);
  const Repeated<Formation>& formations = outlook.army.formations();
  legs_.resize(static_cast<std::size_t>(formations.size()));
  // Those that cannot march have none.
  std::vector<int> steps_left(legs_.size());
  for (std::size_t place = 0; const Formation& formation : formations) {
    if (formation.has_destination() && !formation.finished()) {
      Leg& leg = legs_[place];
      if (const Area from = formation.area(), goal = formation.destination();
          leg.from != from || leg.goal != goal) {
        leg = {from, goal, steps_to(outlook.board, from, goal)[from]};
      }
      steps_left[place] = leg.steps;
    }
    ++place;
  }
  for (auto furthest = std::ranges::max_element(steps_left);
       furthest != steps_left.end() && *furthest > 0;
       furthest = std::ranges::max_element(steps_left)) {
    const Formation& formation = formations[static_cast<int>(furthest - steps_left.begin())];
    const Area from = formation.area();
    const Area goal = formation.destination();
    for (const Area area :
         ways_on(outlook.board, steps_to(outlook.board, from, goal), from, goal)) {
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
  if (is_cluttered || obstacles != obstacles_ || outlook.board.rules().corners() != corners_) {
    known_.clear();
    legs_.clear();
  }
  obstacles_ = std::move(obstacles);
  corners_ = outlook.board.rules().corners();
}

const PerArea<int>& Routes::steps_to(const Board& board, Area from, Area goal) {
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
    found = known_.emplace(std::pair{goal, spared}, board.distances(std::array{goal}, seems_clear))
                .first;
  }
  return found->second;
}

}  // namespace vedette
