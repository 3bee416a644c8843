#include "common/bot/heuristic/step_evaluator.h"

#include <algorithm>
#include <vector>

#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/noise.h"
#include "common/bot/analysis/tuning.h"
#include "common/bot/heuristic/assaults.h"
#include "common/map/relations.h"
#include "common/rulebook/chance_tables.h"

namespace vedette::bot {
namespace {

constexpr int kMaxThreatSteps = 3;

/// Noise decides between steps whose values differ by less than this share.
constexpr double kStepNoise = 0.05;

/// Values each legal step by the towns, assaults and threats that it brings nearer or leaves
/// behind.
class StepEvaluator {
 public:
  explicit StepEvaluator(const DecisionContext& context)
      : context_(context), planning_(context), assaults_(plan_assaults(planning_)) {
    const SideKnowledge& knowledge = context.knowledge;
    for (const wire::Town& town : knowledge.board.towns()) {
      const double value = evaluator().value_of_entry(town.area(), knowledge.army.side());
      if (value > 0) {
        towns_to_take_.push_back({town.area(),
                                  value * chance_to_take(town, chance_of_enemy(town.area())),
                                  min_steps_to(town.area())});
      }
    }
  }

  std::vector<ValuedStep> evaluate_steps() const {
    std::vector<ValuedStep> valued;
    for (const MobileFormation& mover : planning_.movers) {
      std::vector<Step> steps = legal_steps(knowledge(), *mover.formation);
      if (steps.empty()) {
        continue;
      }
      const double leaving = value_of_moving(mover.formation->area(), -mover.sp);
      // A step straight back has no value, which stops a formation from going to and fro.
      const wire::Moved* last = recent_step(context_, mover.formation->name());
      for (Step& step : steps) {
        const bool goes_back =
            last != nullptr && step.area() == last->from() && contact_at(step.area()) == nullptr;
        const double value = goes_back ? 0 : value_of(mover, step, leaving);
        valued.push_back({mover.formation, std::move(step), value});
      }
    }
    return valued;
  }

 private:
  /// A town that the side would gain by entering.
  struct TownToTake {
    Area town;
    double value;
    int min_steps;
  };

  const SideKnowledge& knowledge() const { return planning_.knowledge; }
  const CampaignEvaluator& evaluator() const { return planning_.evaluator; }
  const Contact* contact_at(Area area) const {
    return find_by(planning_.enemy.contacts, &Contact::area, area);
  }
  double chance_of_enemy(Area area) const {
    const Contact* contact = contact_at(area);
    return contact == nullptr ? 0 : contact->chance;
  }

  int min_steps_to(Area area) const {
    int min_steps = kUnreachable;
    for (const MobileFormation& mover : planning_.movers) {
      if (mover.formation->status() != Formation::PINNED) {
        min_steps = std::min(min_steps, mover.reach.points_to(area));
      }
    }
    return min_steps;
  }

  double value_of(const MobileFormation& mover, const Step& step, double leaving) const {
    const Area area = step.area();
    const Assault* assault = find_by(assaults_, &Assault::target, area);
    const bool takes_part = assault != nullptr && contains(assault->movers, &mover);
    if (step.verb() == Step::ATTACK) {
      return takes_part && assault->stage == Assault::Stage::kStrike ? assault->value : 0;
    }
    const double held = chance_of_enemy(area);
    const double marching = attraction_of_towns(mover, area) + attraction_of_assaults(mover, area) +
                            leaving + value_of_moving(area, mover.sp);
    if (takes_part && assault->stage == Assault::Stage::kScout) {
      // The strongest leads, since a blunder may leave it to fight alone.
      return assault->value * mover.sp / assault->movers.front()->sp +
             (1 - held) * std::max(marching, 0.0);
    }
    return (1 - held) * marching + (held > 0 ? held * value_of_meeting(mover, area) : 0);
  }

  /// Returns the value of running into an enemy that the formation is not meant to attack.
  double value_of_meeting(const MobileFormation& mover, Area area) const {
    const wire::Rules& rules = knowledge().board.rules();
    const double blunder =
        evaluator().value_of({Matchup::Role::kBlunder, area, 1.0 * mover.sp, contact_at(area)->sp});
    const bool is_pinned = mover.formation->status() == Formation::PINNED;
    return share_of_findings(rules, wire::Rules::COMMITTED) * std::min(blunder, 0.0) +
           ((is_pinned ? 1 : 0) - share_of_findings(rules, wire::Rules::PINNED)) *
               tuning::kCostOfPin;
  }

  double attraction_of_towns(const MobileFormation& mover, Area first) const {
    double best = 0;
    double all = 0;
    for (const TownToTake& wanted : towns_to_take_) {
      if (mover.reach.leads_to(first, wanted.town)) {
        const int steps = mover.reach.points_to(wanted.town);
        const double attraction = wanted.value * evaluator().chance_of_time_for(steps) *
                                  (steps > wanted.min_steps ? tuning::kNotNearest : 1) /
                                  (steps + planning_.overhead);
        best = std::max(best, attraction);
        all += attraction;
      }
    }
    const double strength = squash(mover.sp / planning_.enemy.typical_sp - 1);
    // However many towns lie that way, one formation takes them one at a time.
    const double others = std::min(tuning::kOtherTowns * (all - best), best);
    return (best + others) * (1 + tuning::kStrengthPreference * strength);
  }

  double attraction_of_assaults(const MobileFormation& mover, Area first) const {
    double onward = 0;
    double given_up = 0;
    for (const Assault& assault : assaults_) {
      if (!contains(assault.movers, &mover)) {
        continue;
      }
      if (mover.reach.points_to_attack(assault.target) == 1) {
        given_up = std::max(given_up, tuning::kCostOfLeavingTarget * assault.value);
      } else if (mover.reach.leads_to(first, assault.target)) {
        onward = std::max(onward, assault.value);
      }
    }
    return onward - given_up;
  }

  /// Returns what the area's defence gains when `sp` arrives, or leaves if it is negative.
  double value_of_moving(Area area, int sp) const {
    int defenders = 0;
    for (const Formation& formation : knowledge().army.formations()) {
      if (formation.area() == area && formation.status() != Formation::ENGAGED) {
        defenders += sp_of(formation.units());
      }
    }
    return exposure(area, defenders + sp) - exposure(area, defenders);
  }

  /// Returns the mean value of what the enemy may do to an area that has `defenders` SP in it. It
  /// is seldom above 0.
  double exposure(Area area, int defenders) const {
    using namespace tuning;
    const bool is_town = knowledge().board.town_at(area) != nullptr;
    if (defenders == 0 && !is_town) {
      return 0;
    }
    double chance = kThreatUnseen + (is_town ? kThreatAtTheEnd * evaluator().nearness_of_end() : 0);
    double sp = chance * planning_.enemy.typical_sp;
    for (const Contact& contact : planning_.enemy.contacts) {
      if (const int steps = knowledge().board.straight_line_steps(contact.area, area);
          steps > 0 && steps <= kMaxThreatSteps && !contact.is_garrison) {
        const double threat = kThreat * contact.chance * power(kThreatPerStep, steps - 1);
        chance += threat;
        sp += threat * contact.sp;
      }
    }
    sp /= chance;
    if (const Contact* watched = find_by(planning_.enemy.watched, &Contact::area, area)) {
      chance += kThreatWhenWatched * watched->chance;
    }
    const double outcome =
        defenders == 0 ? evaluator().value_of_entry(area, evaluator().rival())
                       : evaluator().value_of({Matchup::Role::kDefence, area, 1.0 * defenders, sp});
    return std::min(chance, 1.0) * outcome * (outcome > 0 ? kRashness : 1);
  }

  const DecisionContext& context_;
  PlanningContext planning_;
  std::vector<Assault> assaults_;
  std::vector<TownToTake> towns_to_take_;
};

}  // namespace

std::vector<ValuedStep> evaluate_steps(const DecisionContext& context) {
  return StepEvaluator{context}.evaluate_steps();
}

std::optional<Step> normal_step(const DecisionContext& context, std::uint64_t seed) {
  std::optional<Step> best;
  double best_value = 0;
  auto noise_index = static_cast<std::uint64_t>(context.knowledge.table.card_number()) << 32U;
  for (ValuedStep& valued : evaluate_steps(context)) {
    if (const double value = valued.value * (1 + kStepNoise * noise(seed, ++noise_index));
        value > best_value) {
      best = std::move(valued.step);
      best_value = value;
    }
  }
  return best;
}

}  // namespace vedette::bot
