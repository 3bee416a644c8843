#include "common/bot/deployment.h"

#include <algorithm>
#include <functional>
#include <optional>
#include <vector>

#include "common/army/forces.h"
#include "common/bot/analysis/campaign_evaluator.h"
#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/noise.h"
#include "common/bot/analysis/tuning.h"
#include "common/orders/authority.h"
#include "common/orders/deployment.h"
#include "common/orders/reorganising.h"

namespace vedette::bot {
namespace {

/// This many towns give any army a choice, and are few enough to measure the path to each.
constexpr std::size_t kMaxObjectives = 16;
/// Noise decides between areas whose attractions differ by less than this share.
constexpr double kDeploymentNoise = 0.2;

using Formations = std::vector<const Formation*>;

/// Returns the formations that the seat deploys.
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

/// Most cards move one formation, so one large formation does more with them than several small
/// ones. The others keep a unit each, to scout and to take towns.
std::optional<wire::Transfer> next_transfer(const SideKnowledge& knowledge,
                                            const Formations& formations) {
  if (sp_of(formations.front()->units()) >= tuning::kMainBody * sp_of(knowledge.army)) {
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

/// A town to be taken, which attracts formations to deploy near it.
struct Objective {
  double attraction;
  const PerArea<int>& steps;
};

std::vector<Objective> objectives_from(const DecisionContext& context,
                                       const std::vector<Area>& zone) {
  const Board& board = context.knowledge.board;
  const Side side = context.knowledge.army.side();
  const PerArea<int>& from_zone = context.paths.points_to(zone, {});
  std::vector<const wire::Town*> towns;
  for (const wire::Town& town : board.towns()) {
    if (town.owner() != side) {
      towns.push_back(&town);
    }
  }
  std::ranges::stable_sort(towns, {},
                           [&](const wire::Town* town) { return from_zone[town->area()]; });
  towns.resize(std::min(towns.size(), kMaxObjectives));
  std::vector<Objective> objectives;
  objectives.reserve(towns.size());
  for (const wire::Town* town : towns) {
    objectives.push_back(
        {swing_of(board, *town, town->owner(), side), context.paths.points_to(town->area())});
  }
  return objectives;
}

/// Each formation in turn takes the area that is nearest to the towns that no other is near.
/// Returns the order for the first formation that is not yet in its area.
std::optional<wire::Place> next_placement(const DecisionContext& context,
                                          const Formations& formations, std::uint64_t seed) {
  const SideKnowledge& knowledge = context.knowledge;
  std::vector<Area> zone = deployment_zone(knowledge.board, knowledge.army.side());
  std::vector<Objective> objectives = objectives_from(context, zone);
  const auto attraction_of = [&](Area area) {
    double attraction = 0;
    for (const Objective& objective : objectives) {
      attraction += objective.attraction * power(tuning::kAttractionPerStep, objective.steps[area]);
    }
    return attraction * (1 + kDeploymentNoise * noise(seed, static_cast<std::uint64_t>(area)));
  };
  std::vector<Area> taken;
  for (const Formation* formation : formations) {
    const Area best = std::ranges::max(zone, {}, attraction_of);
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
      objective.attraction *= 1 - (1 - tuning::kAttractionPerFormation) *
                                      power(tuning::kAttractionPerStep, objective.steps[best] - 1);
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

wire::Order deployment_order(const DecisionContext& context, const BotOptions& options) {
  const SideKnowledge& knowledge = context.knowledge;
  wire::Order order;
  order.mutable_ready();
  const Formations formations = strongest_first(knowledge);
  if (options.level == Level::kEasy || formations.empty() ||
      knowledge.board.rules().deployment() == wire::Rules::FIXED) {
    return order;
  }

  if (const std::optional<wire::Transfer> transfer =
          options.level == Level::kHard ? next_transfer(knowledge, formations) : std::nullopt) {
    *order.mutable_transfer() = *transfer;
  } else if (const std::optional<wire::Place> place =
                 next_placement(context, formations, options.seed)) {
    *order.mutable_place() = *place;
  }
  return order;
}

}  // namespace vedette::bot
