#include "common/bot/greedy_plan.h"

#include <map>
#include <set>

#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/noise.h"
#include "common/bot/analysis/tuning.h"
#include "common/bot/heuristic/assaults.h"
#include "common/bot/heuristic/planning_context.h"
#include "common/rulebook/house_rules.h"

namespace vedette::bot {
namespace {

/// A march or an assault that some formations could be ordered to make.
struct Mission {
  std::vector<const MobileFormation*> movers{};
  Area goal = wire::NO_AREA;
  wire::Stance stance = wire::STEADY;
  int points = 0;
  /// The mission's value for each point that it costs.
  double value = 0;
};

/// Plans a run greedily, giving its points to whichever mission has the most value for each point.
class RunPlanner {
 public:
  RunPlanner(const DecisionContext& context, const BotOptions& options)
      : planning_(context),
        options_(options),
        assaults_(options.level == Level::kEasy ? std::vector<Assault>{}
                                                : plan_assaults(planning_)) {}

  RunPlan plan() && {
    for (double points =
             tuning::kOverbooking * points_in_run(planning_.knowledge, planning_.movers.size());
         points > 0;) {
      const Mission mission = std::ranges::max({best_assault(), best_town()}, {}, &Mission::value);
      if (mission.value <= 0) {
        break;
      }
      for (const MobileFormation* mover : mission.movers) {
        RunPlan::March& march = plan_.marches[mover->formation->name()];
        march.stops.push_back(mission.goal);
        march.stance = march.stops.size() == 1 ? mission.stance : march.stance;
        if (goals_.empty()) {
          plan_.firsts.push_back(mover->formation->name());
        }
      }
      goals_.insert(mission.goal);
      points -= mission.points;
      points_given_[mission.movers.front()->formation->command()] += mission.points;
    }
    return std::move(plan_);
  }

 private:
  bool is_busy(const MobileFormation* mover) const {
    return plan_.marches.contains(mover->formation->name());
  }

  /// Returns a weight that favours a command with little to do, since a rota gives every command
  /// its cards.
  double priority_of(const MobileFormation& mover) const {
    const auto given = points_given_.find(mover.formation->command());
    return !is_under_rota(planning_.knowledge.board.rules()) || given == points_given_.end()
               ? 1
               : 1.0 / (1 + given->second);
  }

  /// A bot whose own army is mostly garrisons expects the enemy's towns to hold nothing stronger.
  bool may_be_bold(const MobileFormation& mover) const {
    const Repeated<Formation>& army = planning_.knowledge.army.formations();
    return mover.sp >= tuning::kStrengthToBeBold * planning_.enemy.typical_sp ||
           2 * std::count_if(army.begin(), army.end(), std::mem_fn(&Formation::garrison)) >
               army.size();
  }

  Mission best_assault() const {
    Mission best;
    for (const Assault& assault : assaults_) {
      const double value =
          tuning::kAggressionInOrders * assault.value * priority_of(*assault.movers.front());
      if (value > best.value && !goals_.contains(assault.target) &&
          count_at(planning_.knowledge.army, assault.target) == 0 &&
          !any_of(assault.movers, std::bind_front(&RunPlanner::is_busy, this))) {
        best = {assault.movers, assault.target,
                assault.movers.size() == 1 ? wire::BOLD : wire::STEADY, 1, value};
        for (const MobileFormation* mover : assault.movers) {
          best.points += mover->reach.points_to_attack(assault.target);
        }
      }
    }
    return best;
  }

  Mission best_town() const {
    Mission best;
    auto noise_index = static_cast<std::uint64_t>(planning_.knowledge.table.card_number()) << 32U;
    for (const wire::Town& town : planning_.knowledge.board.towns()) {
      const double value = goals_.contains(town.area()) ? 0 : value_of_town(town.area());
      for (const MobileFormation& mover : planning_.movers) {
        const double noise_factor =
            1 + tuning::kNoiseInOrders * noise(options_.seed, ++noise_index);
        if (const Mission mission =
                value > 0 ? march_on(mover, town.area(), value * noise_factor * priority_of(mover))
                          : Mission{};
            mission.value > best.value) {
          best = mission;
        }
      }
    }
    return best;
  }

  double value_of_town(Area town) const {
    const double value = planning_.evaluator.value_of_entry(town, planning_.knowledge.army.side());
    if (options_.level == Level::kEasy) {
      return value > 0 ? 1 : 0;
    }
    const Contact* contact = find_by(planning_.enemy.contacts, &Contact::area, town);
    return value * chance_to_take(*planning_.knowledge.board.town_at(town),
                                  contact == nullptr ? 0 : contact->chance);
  }

  /// Plans a march on the town, starting from the end of any march that is already planned.
  Mission march_on(const MobileFormation& mover, Area town, double value) const {
    const std::vector<Area>& stops = march_in(plan_, *mover.formation).stops;
    const int points = stops.empty()
                           ? mover.reach.points_to(town)
                           : planning_.knowledge.board.straight_line_steps(stops.back(), town);
    if (points == 0 || points == kUnreachable || stops.size() >= tuning::kMaxStops) {
      return {};
    }
    const double strength = mover.sp / planning_.enemy.typical_sp;
    return {{&mover},
            town,
            may_be_bold(mover) ? wire::BOLD : wire::STEADY,
            points,
            value * planning_.evaluator.chance_of_time_for(points) *
                (1 + tuning::kStrengthPreference * squash(strength - 1)) /
                (points + tuning::kOverhead)};
  }

  PlanningContext planning_;
  BotOptions options_;
  std::vector<Assault> assaults_;
  RunPlan plan_;
  std::set<Area> goals_;
  /// The key is the command's name.
  std::map<std::string, int> points_given_;
};

}  // namespace

RunPlan greedy_plan(const DecisionContext& context, const BotOptions& options) {
  return RunPlanner{context, options}.plan();
}

}  // namespace vedette::bot
