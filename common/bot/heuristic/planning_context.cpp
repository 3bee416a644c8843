#include "common/bot/heuristic/planning_context.h"

#include <algorithm>

#include "common/bot/analysis/tuning.h"
#include "common/orders/authority.h"
#include "common/orders/steps.h"
#include "common/rulebook/house_rules.h"

namespace vedette::bot {
namespace {

/// An obstacle that is further off will probably have gone before the formation gets there.
constexpr int kMaxObstacleSteps = 6;

/// This limit is higher than the number of formations in any built-in army.
constexpr std::size_t kMaxMovers = 12;

/// Returns the formations that are nearest to an enemy or to a town that the side lacks. A decision
/// then takes little longer in a large army than in a small one.
std::vector<const Formation*> nearest_to_front(const std::vector<const Formation*>& formations,
                                               const DecisionContext& context) {
  std::vector<Area> goals = towns_lacked(context.knowledge);
  for (const Contact& contact : context.enemy.contacts) {
    goals.push_back(contact.area);
  }
  std::vector<std::pair<int, std::size_t>> depths;
  for (const Formation* formation : formations) {
    int depth = kUnreachable;
    for (const Area goal : goals) {
      depth = std::min(depth, context.knowledge.board.straight_line_steps(formation->area(), goal));
    }
    depths.emplace_back(depth, depths.size());
  }
  std::ranges::sort(depths);
  std::vector<const Formation*> kept;
  for (const auto& [depth, index] : std::span{depths}.first(std::min(depths.size(), kMaxMovers))) {
    kept.push_back(formations[index]);
  }
  return kept;
}

std::vector<const Formation*> mobile_formations(const DecisionContext& context) {
  const SideKnowledge& knowledge = context.knowledge;
  std::vector<const Formation*> all;
  for (const Formation& formation : knowledge.army.formations()) {
    const bool has_card =
        knowledge.army.rota().empty() || knowledge.army.rota() == formation.command();
    if (formation.status() != Formation::ENGAGED && manoeuvres(knowledge, formation) && has_card) {
      all.push_back(&formation);
    }
  }
  if (all.size() > kMaxMovers && knowledge.table.phase() == wire::Table::CARDS) {
    std::erase_if(
        all, [&](const Formation* formation) { return !has_legal_step(knowledge, *formation); });
    return nearest_to_front(all, context);
  }
  return all;
}

}  // namespace

PlanningContext::PlanningContext(const DecisionContext& context)
    : knowledge(context.knowledge),
      enemy(context.enemy),
      evaluator(knowledge, enemy),
      overhead(is_under_rota(knowledge.board.rules()) && !is_by_orders(knowledge.board.rules())
                   ? tuning::kOverheadByRota
                   : tuning::kOverhead) {
  std::vector<Area> obstacles = locked_areas(knowledge);
  for (const Contact& contact : enemy.contacts) {
    if (contact.chance > 0.5) {
      obstacles.push_back(contact.area);
    }
  }
  for (const Formation* formation : mobile_formations(context)) {
    std::vector<Area> nearby = obstacles;
    std::erase_if(nearby, [&](Area area) {
      return knowledge.board.straight_line_steps(area, formation->area()) > kMaxObstacleSteps;
    });
    movers.push_back({formation, sp_of(formation->units()),
                      context.paths.reach_of(*formation, std::move(nearby))});
  }
}

}  // namespace vedette::bot
