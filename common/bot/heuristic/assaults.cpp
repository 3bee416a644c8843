#include "common/bot/heuristic/assaults.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "common/battle/battles.h"
#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/tuning.h"
#include "common/orders/steps.h"
#include "common/rulebook/chance_tables.h"

namespace vedette::bot {
namespace {

/// Every group that can be made from this many of the nearest formations is considered.
constexpr std::size_t kMaxInGroup = 3;
constexpr int kMaxAssaultPoints = 6;

using AssaultGroup = std::vector<const MobileFormation*>;

bool is_held_elsewhere(const Formation& formation, Area target) {
  return (formation.status() == Formation::PINNED || formation.status() == Formation::COMMITTED) &&
         formation.target() != target;
}

AssaultGroup nearest_to(const PlanningContext& planning, Area target) {
  AssaultGroup nearest;
  for (const MobileFormation& mover : planning.movers) {
    if (mover.reach.points_to_attack(target) <= kMaxAssaultPoints &&
        !is_held_elsewhere(*mover.formation, target)) {
      nearest.push_back(&mover);
    }
  }
  std::ranges::stable_sort(nearest, {}, [&](const MobileFormation* mover) {
    return std::pair{mover->reach.points_to_attack(target), -mover->sp};
  });
  nearest.resize(std::min(nearest.size(), kMaxInGroup));
  std::ranges::stable_sort(nearest, std::greater{}, &MobileFormation::sp);
  return nearest;
}

int points_to_attack(const AssaultGroup& group, Area target) {
  int points = 0;
  for (const MobileFormation* mover : group) {
    points += mover->reach.points_to_attack(target);
  }
  return points;
}

double sp_in(const AssaultGroup& group) {
  double sp = 0;
  for (const MobileFormation* mover : group) {
    sp += mover->sp;
  }
  return sp;
}

bool can_strike_now(const SideKnowledge& knowledge, const AssaultGroup& group, Area target) {
  const bool one_step_each = knowledge.table.allowance().kind() == wire::Allowance::EACH_FORMATION;
  return points_to_attack(group, target) <= points_left(knowledge.army) &&
         !any_of(group, [&](const MobileFormation* mover) {
           const Formation& formation = *mover->formation;
           return formation.finished() || formation.status() == Formation::PINNED ||
                  (one_step_each && mover->reach.points_to_attack(target) > 1);
         });
}

Assault assault_on(const PlanningContext& planning, const Contact& contact, AssaultGroup group) {
  using Stage = Assault::Stage;
  const SideKnowledge& knowledge = planning.knowledge;
  const auto value_with = [&](Matchup::Role role, double sp) {
    return planning.evaluator.value_of({role, contact.area, sp, contact.sp, contact.is_garrison});
  };
  const int points = points_to_attack(group, contact.area);
  const bool is_watched = may_attack(knowledge, contact.area);
  double gain = value_with(Matchup::Role::kAttack, sp_in(group));
  double cost = points;
  Stage stage = Stage::kStrike;
  if (!is_watched || !can_strike_now(knowledge, group, contact.area)) {
    stage = is_watched || points > std::ssize(group) ? Stage::kGather : Stage::kScout;
    if (!is_watched) {
      const double blunders = share_of_findings(knowledge.board.rules(), wire::Rules::COMMITTED);
      gain += blunders * (value_with(Matchup::Role::kBlunder, group.front()->sp) - gain);
      cost += 1;
    }
    cost += tuning::kWaitForPoints * static_cast<double>(group.size() - 1);
    // The enemy takes about as many steps meanwhile.
    gain *= power(contact.is_garrison ? 1 : planning.enemy.chance_of_staying,
                  static_cast<int>(cost) - 1);
  }
  return {contact.area, std::move(group), stage,
          tuning::kAggression * contact.chance * gain / (cost + planning.overhead)};
}

/// A battle is certain, so any help that can come on this card is worth what it adds.
Assault reinforcement_of(const PlanningContext& planning, const Battle& battle,
                         AssaultGroup group) {
  if (!can_strike_now(planning.knowledge, group, battle.area())) {
    return {};
  }
  const Side side = planning.knowledge.army.side();
  const auto value_with = [&](double sp) {
    return planning.evaluator.value_of(matchup_of(battle, side, sp));
  };
  const double value = tuning::kAggression * (value_with(sp_in(group)) - value_with(0)) /
                       points_to_attack(group, battle.area());
  return {battle.area(), std::move(group), Assault::Stage::kStrike, value};
}

/// Adds the best assault that `plan` makes of any subset of `nearest`, if it has any value.
template <typename Plan>
void add_best(std::vector<Assault>& assaults, const AssaultGroup& nearest, const Plan& plan) {
  Assault best;
  for (unsigned chosen = 1; chosen < 1U << nearest.size(); ++chosen) {
    AssaultGroup group;
    for (std::size_t index = 0; index < nearest.size(); ++index) {
      if ((chosen >> index & 1U) != 0) {
        group.push_back(nearest[index]);
      }
    }
    if (Assault assault = plan(std::move(group)); assault.value > best.value) {
      best = std::move(assault);
    }
  }
  if (best.value > 0) {
    assaults.push_back(std::move(best));
  }
}

}  // namespace

std::vector<Assault> plan_assaults(const PlanningContext& planning) {
  std::vector<Assault> assaults;
  for (const Contact& contact : planning.enemy.contacts) {
    add_best(assaults, nearest_to(planning, contact.area),
             [&](AssaultGroup group) { return assault_on(planning, contact, std::move(group)); });
  }
  for (const Battle& battle : planning.knowledge.battles) {
    if (joinable_battle(planning.knowledge, battle.area()) == &battle &&
        planning.knowledge.board.contains(battle.area())) {
      add_best(assaults, nearest_to(planning, battle.area()), [&](AssaultGroup group) {
        return reinforcement_of(planning, battle, std::move(group));
      });
    }
  }
  return assaults;
}

}  // namespace vedette::bot
