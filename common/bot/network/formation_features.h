#pragma once

#include <vector>

#include "common/bot/network/map_analysis.h"
#include "common/orders/steps.h"

namespace vedette::bot {

/// Computes the features of one formation and of each step that it could take.
class FormationFeatureExtractor {
 public:
  /// A march to one more stop. Its features leave out the rest of the plan.
  struct Leg {
    Area goal;
    int points;
    StepFeatures features;
  };

  /// Describes the formation where it stands, on the card in play.
  FormationFeatureExtractor(const MapAnalysis& analysis, const Formation& formation);
  /// Describes the formation as if it stood `here`, with that many points to spend.
  FormationFeatureExtractor(const MapAnalysis& analysis, const Formation& formation, Area here,
                            int points);

  FormationFeatures formation_features() const;
  StepFeatures step_features(const Step& legal_step) const;
  StepFeatures detachment_features() const;
  /// Returns the marches that are worth considering, to towns, to enemies, to friends and to the
  /// `advised` goal.
  std::vector<Leg> possible_legs(std::optional<Area> advised) const;

 private:
  /// A step, with the points that it costs.
  struct CostedStep {
    Step::Verb verb;
    Area area;
    int points_owed;
  };

  /// A town that the formation might take or guard.
  struct Goal {
    const MapAnalysis::Town* town;
    /// The movement points from each area to the town.
    const PerArea<int>* points;
    /// The town's swing, discounted if the formation may be kept out or is not needed there.
    double value;
    /// The chance of beating the town's defenders, less the chance of losing to them.
    double odds = 0;
    double threat = 0;
    /// The attraction of the best town to go on to from this one.
    double onward_attraction = 0;
    /// True if no other free formation is nearer to the town.
    bool is_nearest = false;
  };

  const SideKnowledge& knowledge() const { return analysis_.context().knowledge; }
  BattleOdds odds_against(Area area, double enemy_sp, double help = 0) const;
  std::vector<Goal> choose_goals(bool is_own, std::size_t max_goals) const;
  void evaluate_goal(Goal& goal) const;
  /// Returns the points to a goal by way of that step, given the `points` to it from each area.
  static int points_by(const CostedStep& step, const PerArea<int>& points);
  double gain_in_nearness(const CostedStep& step, const PerArea<int>& points, double decay) const;
  double gain_on_objectives(const CostedStep& step, Side side) const;
  int sp_to_regroup(Area area) const;
  StepFeatures features_of(const CostedStep& step) const;
  std::vector<Area> goals_of_marches(std::optional<Area> advised) const;
  void describe_march(const CostedStep& step, StepFeatures& features) const;
  void describe_fight(const CostedStep& step, StepFeatures& features) const;
  void describe_towns(const CostedStep& step, StepFeatures& features) const;
  void describe_targets(const CostedStep& step, StepFeatures& features) const;

  const MapAnalysis& analysis_;
  const Formation& formation_;
  Area here_;
  double sp_;
  /// The points that the formation can spend on this card, or in this run.
  int points_;
  const wire::Moved* last_step_;
  std::vector<Goal> towns_to_take_;
  std::vector<Goal> towns_to_guard_;
};

}  // namespace vedette::bot
