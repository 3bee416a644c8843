#include "common/bot/bot.h"

#include <algorithm>
#include <functional>
#include <numeric>

#include "common/bot/estimates.h"
#include "common/game/battles.h"
#include "common/game/duties.h"
#include "common/game/knowledge.h"
#include "common/game/platoons.h"
#include "common/game/steps.h"

namespace vedette::bot {
namespace {

// What a step is worth. One that is worth nothing is not taken.
constexpr int kJoinBattle = 1000;
constexpr int kAttack = 900;
constexpr int kScout = 500;
constexpr int kMarch = 400;
constexpr int kPerStepToGo = 10;
constexpr int kTryToUnpin = 5;

/// The towns that the side lacks, or if it has them all, the enemy.
std::vector<Area> objectives(const Outlook& outlook, const Estimates& enemy) {
  std::vector<Area> areas;
  for (int index = 0; index < outlook.board.towns().size(); ++index) {
    if (outlook.army.town_owners(index) != outlook.army.side()) {
      areas.push_back(outlook.board.towns()[index].area());
    }
  }
  if (areas.empty()) {
    for (const auto& [area, sp] : enemy) {
      areas.push_back(area);
    }
  }
  return areas;
}

class Planner {
 public:
  Planner(const Outlook& outlook, std::span<const wire::Report> log)
      : outlook_(outlook),
        enemy_(estimate_enemy(outlook, log)),
        objectives_(objectives(outlook, enemy_)) {}

  std::optional<Step> best_step() const {
    std::optional<Step> best;
    int best_worth = 0;
    for (const Formation& formation : outlook_.army.formations()) {
      const std::vector<Step> steps = legal_steps(outlook_, formation);
      if (steps.empty()) {
        continue;
      }
      const Grid<int> to_go = routes_for(formation);
      for (const Step& step : steps) {
        const int worth = step.verb() == Step::ATTACK ? attack_worth(formation, step.area())
                                                      : move_worth(formation, step.area(), to_go);
        if (worth > best_worth) {
          best = step;
          best_worth = worth;
        }
      }
    }
    return best;
  }

 private:
  bool can_beat(int sp, Area area) const {
    const auto known = enemy_.find(area);
    constexpr int kWorthOfTown = 2;  // One more die.
    return known == enemy_.end() ||
           sp >= known->second + (outlook_.board.town_at(area) != nullptr ? kWorthOfTown : 0);
  }

  /// Steps to the nearest objective, going round whatever the formation could not beat.
  Grid<int> routes_for(const Formation& formation) const {
    const auto open = [&, sp = sp_of(formation.units())](Area area) {
      return can_beat(sp, area) && !is_locked(outlook_.battles, area);
    };
    std::vector<Area> goals = objectives_;
    std::erase_if(goals, std::not_fn(open));
    // With nothing that it can take alone, it goes where a friend may join it.
    return outlook_.board.distances(goals.empty() ? objectives_ : goals, open);
  }

  /// What the points in hand could bring against the area.
  int strength_against(Area area) const {
    std::vector<int> strengths;
    for (const Formation& formation : outlook_.army.formations()) {
      if (!check_step(outlook_, make_step(Step::ATTACK, formation.name(), area))) {
        strengths.push_back(sp_of(formation.units()));
      }
    }
    std::ranges::sort(strengths, std::greater{});
    strengths.resize(std::min(strengths.size(), static_cast<std::size_t>(outlook_.army.points())));
    return std::accumulate(strengths.begin(), strengths.end(), 0);
  }

  int attack_worth(const Formation& formation, Area area) const {
    if (joinable_battle(outlook_, area) != nullptr) {
      return kJoinBattle + sp_of(formation.units());
    }
    return can_beat(strength_against(area), area) ? kAttack + sp_of(formation.units()) : 0;
  }

  int move_worth(const Formation& formation, Area area, const Grid<int>& to_go) const {
    if (formation.status() == Formation::PINNED) {
      return can_beat(sp_of(formation.units()), area) ? kScout : kTryToUnpin;
    }
    if (enemy_.contains(area)) {
      const bool worth_a_look =
          !watches(outlook_.army, area) && can_beat(sp_of(formation.units()), area);
      return worth_a_look ? kScout : 0;
    }
    if (to_go[area] >= to_go[formation.area()]) {
      return 0;
    }
    const wire::Town* town = outlook_.board.town_at(area);
    const int prize = town != nullptr && to_go[area] == 0 && town->capital() ? kPerStepToGo : 0;
    // Among equals the stronger leads, and it keeps to the straighter road.
    const bool straight =
        column_of(area) == column_of(formation.area()) || row_of(area) == row_of(formation.area());
    const int preference =
        std::min(sp_of(formation.units()) / 4, kPerStepToGo - 2) + (straight ? 1 : 0);
    return std::max(kTryToUnpin + 1, kMarch - kPerStepToGo * to_go[area] + prize + preference);
  }

  Outlook outlook_;
  Estimates enemy_;
  std::vector<Area> objectives_;
};

/// It cannot go to the table, so it offers dice; and it takes its opponent's word for a result.
wire::BattleOrder battle_order(const Battle& battle) {
  wire::BattleOrder order;
  order.set_verb(battle.offer().has_result() ? wire::BattleOrder::CONFIRM
                                             : wire::BattleOrder::DICE);
  order.set_battle(battle.number());
  order.set_offer(battle.offer().serial());
  return order;
}

/// Only a better section is sure to add SP, and the weakest has the least to lose by being lost.
wire::Reward best_reward(const Board& board, const Platoon& platoon) {
  const auto drawback = [&](const wire::Reward& reward) {
    if (reward.kind() == wire::Reward::SECTION) {
      return static_cast<int>(find_item(platoon, reward.name())->class_());
    }
    return wire::VETERAN + (reward.kind() == wire::Reward::ROLL ? 0 : 1);
  };
  return std::ranges::min(reward_options(*find_faction(board, platoon.faction()), platoon), {},
                          drawback);
}

wire::PlatoonOrder platoon_order(const Board& board, const wire::View& view, const Duty& duty,
                                 std::string_view own) {
  wire::PlatoonOrder order;
  order.set_platoon(duty.platoon);
  const Platoon& platoon = *known_platoon(view, duty.platoon);
  if (duty.task == Duty::Task::kChooseReward) {
    *order.mutable_reward() = best_reward(board, platoon);
  } else if (duty.task == Duty::Task::kChooseDemotion) {
    order.mutable_demotion()->set_section(veteran_sections(platoon).back());
  } else {
    order.set_platoon(std::string{own});
    order.mutable_challenge()->set_verb(wire::Challenge::ACCEPT);
    order.mutable_challenge()->set_opponent(duty.platoon);
  }
  return order;
}

}  // namespace

std::optional<wire::Order> choose_order(const Board& board, const wire::View& view,
                                        std::span<const wire::Report> log,
                                        std::string_view platoon) {
  const std::vector<Duty> duties = duties_of(board, view, platoon);
  if (duties.empty()) {
    return std::nullopt;
  }
  const Duty& duty = duties.back();
  wire::Order order;
  order.set_revision(view.revision());
  if (const Battle* battle = find_battle(view.battles(), duty.battle)) {
    *order.mutable_battle() = battle_order(*battle);
  } else if (!duty.platoon.empty()) {
    *order.mutable_platoon() = platoon_order(board, view, duty, platoon);
  } else if (duty.task == Duty::Task::kDeploy) {
    order.mutable_ready();
  } else if (const std::optional<Step> step = Planner{outlook_of(board, view), log}.best_step()) {
    *order.mutable_step() = *step;
  } else {
    order.mutable_end_card();
  }
  return order;
}

}  // namespace vedette::bot
