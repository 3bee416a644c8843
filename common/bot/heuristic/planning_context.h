#pragma once

#include <vector>

#include "common/army/forces.h"
#include "common/bot/analysis/campaign_evaluator.h"
#include "common/bot/analysis/decision_context.h"
#include "common/bot/analysis/reach_map.h"

namespace vedette::bot {

/// One of the seat's formations that can move, being neither a garrison nor in a battle.
struct MobileFormation {
  const Formation* formation;
  int sp;
  const ReachMap& reach;
};

/// The analysis that the normal level makes once for each decision, and uses for every step and
/// assault.
struct PlanningContext {
  explicit PlanningContext(const DecisionContext& context);

  SideKnowledge knowledge;
  const EnemyEstimate& enemy;
  CampaignEvaluator evaluator;
  /// The points that are added to the cost of every march and assault.
  double overhead;
  std::vector<MobileFormation> movers;
};

/// Returns the chance that marching on the town takes it with no battle. One with walls may yield
/// to a siege even if it is held.
inline double chance_to_take(const wire::Town& town, double chance_held) {
  return 1 - chance_held * (town.has_walls() ? 1 - 1.0 / (1 + town.walls()) : 1);
}

}  // namespace vedette::bot
