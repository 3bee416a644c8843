#pragma once

#include <utility>
#include <vector>

#include "common/bot/analysis/campaign_evaluator.h"
#include "common/bot/analysis/decision_context.h"
#include "common/bot/network/features.h"

namespace vedette::bot {

/// The towns and both sides' formations, prepared once for all the features of one decision.
class MapAnalysis {
 public:
  /// A force of either side, with the movement points to it from each area.
  struct Force {
    Area area;
    double sp;
    const PerArea<int>* points;
  };
  struct OwnForce : Force {
    const Formation* formation;
  };
  struct EnemyForce : Force {
    /// The chance that the force is still in its area.
    double chance;
    /// The number of steps that the force may have taken since it was there.
    double roaming;
    bool is_garrison;
  };
  /// The chance that the enemy holds an area, and its SP if it does.
  struct Defence {
    double chance = 0;
    double sp = 0;
  };
  /// A town as the side believes it to be.
  struct Town {
    Area area = wire::NO_AREA;
    /// The town points that capturing it would gain for whichever side lacks it.
    double swing = 0;
    bool is_own = false;
    bool is_neutral = false;
    /// True if it belongs to the side that the evaluator rates the campaign against.
    bool is_rivals = false;
    bool has_walls = false;
    Defence defence;
  };

  explicit MapAnalysis(const DecisionContext& context);

  const DecisionContext& context() const { return context_; }
  const CampaignEvaluator& evaluator() const { return evaluator_; }
  /// Returns the side's formations other than garrisons.
  const std::vector<OwnForce>& own_forces() const { return own_forces_; }
  const std::vector<EnemyForce>& enemy_forces() const { return enemy_forces_; }
  /// Returns the towns in the board's order, apart from those that a treaty protects.
  const std::vector<Town>& towns() const { return towns_; }
  const Town* town_at(Area area) const;

  Defence defence_of(Area area) const;
  /// Returns the enemy's threat to the area, which is about 1 for each formation next to it.
  double threat_to(Area area) const;
  /// Returns the side's SP in the area, not counting `mover`.
  int sp_at(Area area, const Formation* mover = nullptr) const;
  /// Returns the features of the area as they would be with `mover` in it.
  GroundFeatures ground_at(Area area, const Formation& mover) const;

 private:
  const DecisionContext& context_;
  CampaignEvaluator evaluator_;
  std::vector<OwnForce> own_forces_;
  std::vector<EnemyForce> enemy_forces_;
  std::vector<Town> towns_;
  std::vector<std::pair<const Formation*, int>> strengths_;
};

}  // namespace vedette::bot
