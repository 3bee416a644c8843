#include "common/orders/deployment.h"

#include <algorithm>
#include <iterator>

#include "common/army/commands.h"
#include "common/army/forces.h"
#include "common/base/words.h"
#include "common/battle/battles.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"

namespace vedette {
namespace {

/// Returns the areas on or next to the side's towns, in reading order.
std::vector<Area> around_towns(const Board& board, Side side) {
  std::vector<Area> areas;
  for (const wire::Town& town : board.towns()) {
    if (town.owner() == side) {
      areas.push_back(town.area());
      std::ranges::copy(board.neighbours(town.area()), std::back_inserter(areas));
    }
  }
  std::ranges::sort(areas);
  areas.erase(std::ranges::unique(areas).begin(), areas.end());
  return areas;
}

}  // namespace

std::vector<Area> deployment_zone(const Board& board, Side side) {
  std::vector<Area> zone = around_towns(board, side);
  for (const Side rival : rivals_of(board.sides(), side)) {
    const std::vector<Area> theirs = around_towns(board, rival);
    std::erase_if(zone, [&](Area area) {
      const wire::Town* town = board.town_at(area);
      return std::ranges::binary_search(theirs, area) && (town == nullptr || town->owner() != side);
    });
  }
  std::erase_if(zone, [&board](Area area) {
    return board.town_at(area) != nullptr && board.town_at(area)->defended();
  });
  return zone;
}

MaybeRefusal check_in_zone(const Board& board, Side side, Area area) {
  const std::vector<Area> zone = deployment_zone(board, side);
  if (contains(zone, area)) {
    return kAllowed;
  }
  return refuse(Refusal::OUTSIDE_DEPLOYMENT,
                "{} cannot deploy at {}. A side deploys on or next to its own towns, away from the "
                "enemy's: {}.",
                side_label(board, side), board.name(area), list_of(board.names(zone), "or"));
}

MaybeRefusal check_ready(const SideKnowledge& knowledge) {
  if (auto refusal = check_running(knowledge.table)) {
    return refusal;
  }
  if (knowledge.table.phase() != wire::Table::DEPLOYMENT) {
    return refuse(Refusal::WRONG_PHASE, "Deployment is over: the cards are being played.");
  }
  if (contains(knowledge.table.ready(), knowledge.army.side())) {
    const Strings awaited =
        texts_of(sides_yet_to(knowledge.board, knowledge.table, knowledge.table.ready()),
                 [&](Side side) { return side_name(knowledge.board, side); });
    return refuse(Refusal::WRONG_PHASE, "You have already said ready. Play begins when {}.",
                  awaited.size() == 1 ? with_verb(awaited.front(), "does") : "everyone has");
  }
  if (contains(knowledge.army.ready(), knowledge.command)) {
    return refuse(Refusal::WRONG_PHASE, "{} has already said ready. Play begins when everyone has.",
                  knowledge.command);
  }
  return kAllowed;
}

MaybeRefusal check_may_deploy(const SideKnowledge& knowledge) {
  if (auto refusal = check_ready(knowledge)) {
    return refusal;
  }
  if (knowledge.board.rules().deployment() == wire::Rules::FIXED) {
    return with_untyped_message(
        refuse(Refusal::NOT_ALLOWED, "This scenario fixes the deployment. Say \"ready\" to begin."),
        "This scenario fixes the deployment. Play begins once every side is ready.");
  }
  return kAllowed;
}

bool may_deploy(const SideKnowledge& knowledge) {
  return knowledge.board.rules().deployment() == wire::Rules::SECRET &&
         is_allowed(check_ready(knowledge));
}

MaybeRefusal check_place(const SideKnowledge& knowledge, const wire::Place& place) {
  if (auto refusal = check_may_deploy(knowledge)) {
    return refusal;
  }
  if (auto refusal = check_own(knowledge, place.formation())) {
    return refusal;
  }
  const Formation* formation = find_formation(knowledge.army, place.formation());
  if (formation->garrison()) {
    return refuse_garrison(*formation);
  }
  if (auto refusal = knowledge.board.check_passable(place.area())) {
    return refusal;
  }
  if (auto refusal = check_in_zone(knowledge.board, knowledge.army.side(), place.area())) {
    return refusal;
  }
  if (formation->area() != place.area() &&
      is_full(knowledge.board.rules(), knowledge.army, place.area())) {
    return refuse_full(knowledge.board, place.area());
  }
  return kAllowed;
}

Strings unready_commands(const wire::Setting& setting, const wire::Army& army) {
  return commands_left(setting, army, army.ready());
}

}  // namespace vedette
