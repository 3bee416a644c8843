#pragma once

#include <vector>

#include "common/bot/network/theatre.h"
#include "common/orders/steps.h"

namespace vedette::bot {

/// Reads the signs for one formation and its steps.
class Leader {
 public:
  Leader(const Theatre& theatre, const Formation& formation);

  FormationSigns own_signs() const;
  StepSigns signs_of(const Step& order) const;

 private:
  struct Stride {
    Step::Verb verb;
    Area area;
    int points_owed;
  };

  /// A town that it might take or guard.
  struct Goal {
    const Theatre::Town* town;
    const PerArea<int>* points;
    /// Its swing, less the chance of being kept out.
    double worth;
    double odds = 0;
    double threat = 0;
    double leads_on = 0;
    bool is_nearest = false;
  };

  const SideKnowledge& knowledge() const { return theatre_.brief().knowledge; }
  Odds odds_against(Area area, double enemy_sp, double help = 0) const;
  std::vector<Goal> choose_goals(bool is_own, std::size_t most) const;
  void study(Goal& goal) const;
  /// From where it stands, by that step.
  static int points_by(const Stride& step, const PerArea<int>& points);
  double gain_in_nearness(const Stride& step, const PerArea<int>& points, double fading) const;
  double gain_on_objectives(const Stride& step, Side side) const;
  int sp_to_regroup(Area area) const;
  void read_fight(const Stride& step, StepSigns& signs) const;
  void read_towns(const Stride& step, StepSigns& signs) const;
  void read_hunt(const Stride& step, StepSigns& signs) const;

  const Theatre& theatre_;
  const Formation& formation_;
  Area here_;
  double sp_;
  /// That it can spend on this card.
  int points_;
  const wire::Moved* last_step_;
  std::vector<Goal> prizes_;
  std::vector<Goal> wards_;
};

}  // namespace vedette::bot
