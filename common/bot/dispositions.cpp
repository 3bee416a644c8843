#include "common/bot/dispositions.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "common/army/forces.h"
#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/prospects.h"
#include "common/bot/analysis/weights.h"
#include "common/bot/analysis/whim.h"
#include "common/orders/authority.h"
#include "common/orders/deployment.h"
#include "common/orders/reorganising.h"

namespace vedette::bot {
namespace {

/// Enough for any army to choose from, and few enough to measure the way to each.
constexpr std::size_t kTownsConsidered = 16;
/// Areas whose draws differ by less than this share are chosen between at whim.
constexpr double kFreeChoice = 0.2;

using Formations = std::vector<const Formation*>;

/// Those that the seat deploys.
Formations strongest_first(const SideKnowledge& knowledge) {
  Formations formations;
  for (const Formation& formation : knowledge.army.formations()) {
    if (manoeuvres(knowledge, formation)) {
      formations.push_back(&formation);
    }
  }
  std::ranges::stable_sort(formations, std::greater{},
                           [](const Formation* formation) { return sp_of(formation->units()); });
  return formations;
}

/// Most cards move one formation, so one great one does more with them than several. The others
/// keep a unit each, to scout and to take towns.
std::optional<wire::Transfer> next_transfer(const SideKnowledge& knowledge,
                                            const Formations& formations) {
  if (sp_of(formations.front()->units()) >= weights::kMainBody * sp_of(knowledge.army)) {
    return std::nullopt;
  }
  for (auto donor = formations.rbegin(); *donor != formations.front(); ++donor) {
    if (std::optional<wire::Transfer> transfer =
            first_transfer(knowledge, **donor, *formations.front())) {
      return transfer;
    }
  }
  return std::nullopt;
}

struct Objective {
  double draw;
  const PerArea<int>& steps;
};

std::vector<Objective> objectives_from(const Brief& brief, const std::vector<Area>& zone) {
  const Board& board = brief.knowledge.board;
  const Side side = brief.knowledge.army.side();
  const PerArea<int>& from_zone = brief.atlas.points_to(zone, {});
  std::vector<const wire::Town*> towns;
  for (const wire::Town& town : board.towns()) {
    if (town.owner() != side) {
      towns.push_back(&town);
    }
  }
  std::ranges::stable_sort(towns, {},
                           [&](const wire::Town* town) { return from_zone[town->area()]; });
  towns.resize(std::min(towns.size(), kTownsConsidered));
  std::vector<Objective> objectives;
  objectives.reserve(towns.size());
  for (const wire::Town* town : towns) {
    objectives.push_back(
        {swing_of(board, *town, town->owner(), side), brief.atlas.points_to(town->area())});
  }
  return objectives;
}

/// Each formation in turn takes the area that is nearest to most towns that no other is near.
std::optional<wire::Place> next_place(const Brief& brief, const Formations& formations,
                                      std::uint64_t seed) {
  const SideKnowledge& knowledge = brief.knowledge;
  std::vector<Area> zone = deployment_zone(knowledge.board, knowledge.army.side());
  std::vector<Objective> objectives = objectives_from(brief, zone);
  const auto draw_of = [&](Area area) {
    double draw = 0;
    for (const Objective& objective : objectives) {
      draw += objective.draw * power(weights::kDrawPerStep, objective.steps[area]);
    }
    return draw * (1 + kFreeChoice * whim(seed, static_cast<std::uint64_t>(area)));
  };
  std::vector<Area> taken;
  for (const Formation* formation : formations) {
    const Area best = std::ranges::max(zone, {}, draw_of);
    const int stack_limit = knowledge.board.rules().stack_limit();
    if (formation->area() != best && !is_full(knowledge.board.rules(), knowledge.army, best)) {
      wire::Place place;
      place.set_formation(formation->name());
      place.set_area(best);
      return place;
    }
    taken.push_back(best);
    if (std::ranges::count(taken, best) == stack_limit) {
      std::erase(zone, best);
    }
    for (Objective& objective : objectives) {
      objective.draw *= 1 - (1 - weights::kDrawPerFormation) *
                                power(weights::kDrawPerStep, objective.steps[best] - 1);
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<wire::Transfer> first_transfer(const SideKnowledge& knowledge, const Formation& giver,
                                             const Formation& taker) {
  wire::Transfer transfer;
  transfer.set_from(giver.name());
  transfer.set_to(taker.name());
  for (const wire::Unit& unit : giver.units()) {
    transfer.set_unit(unit.name());
    if (giver.units_size() > 1 && is_allowed(check_transfer(knowledge, transfer))) {
      return transfer;
    }
  }
  return std::nullopt;
}

wire::Order deployment_order(const Brief& brief, const Character& character) {
  const SideKnowledge& knowledge = brief.knowledge;
  wire::Order order;
  order.mutable_ready();
  const Formations formations = strongest_first(knowledge);
  if (character.level == Level::kEasy || formations.empty() ||
      knowledge.board.rules().deployment() == wire::Rules::FIXED) {
    return order;
  }

  if (const std::optional<wire::Transfer> transfer =
          character.level == Level::kHard ? next_transfer(knowledge, formations) : std::nullopt) {
    *order.mutable_transfer() = *transfer;
  } else if (const std::optional<wire::Place> place =
                 next_place(brief, formations, character.seed)) {
    *order.mutable_place() = *place;
  }
  return order;
}

}  // namespace vedette::bot
