#include "common/bot/heuristic/assaults.h"

#include <algorithm>
#include <functional>
#include <utility>

#include "common/battle/battles.h"
#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/weights.h"
#include "common/orders/steps.h"
#include "common/rulebook/chance_tables.h"

namespace vedette::bot {
namespace {

/// Every party that can be made of this many of the nearest formations is considered.
constexpr std::size_t kMaxInParty = 3;
constexpr int kFurthestAssault = 6;

using Party = std::vector<const Column*>;

bool is_held_elsewhere(const Formation& formation, Area target) {
  return (formation.status() == Formation::PINNED || formation.status() == Formation::COMMITTED) &&
         formation.target() != target;
}

Party nearest_to(const Situation& situation, Area target) {
  Party nearest;
  for (const Column& column : situation.columns) {
    if (column.reach.points_to_attack(target) <= kFurthestAssault &&
        !is_held_elsewhere(*column.formation, target)) {
      nearest.push_back(&column);
    }
  }
  std::ranges::stable_sort(nearest, {}, [&](const Column* column) {
    return std::pair{column->reach.points_to_attack(target), -column->sp};
  });
  nearest.resize(std::min(nearest.size(), kMaxInParty));
  std::ranges::stable_sort(nearest, std::greater{}, &Column::sp);
  return nearest;
}

int points_to_attack(const Party& party, Area target) {
  int points = 0;
  for (const Column* column : party) {
    points += column->reach.points_to_attack(target);
  }
  return points;
}

double sp_in(const Party& party) {
  double sp = 0;
  for (const Column* column : party) {
    sp += column->sp;
  }
  return sp;
}

bool can_strike_now(const SideKnowledge& knowledge, const Party& party, Area target) {
  const bool one_step_each = knowledge.table.allowance().kind() == wire::Allowance::EACH_FORMATION;
  return points_to_attack(party, target) <= points_left(knowledge.army) &&
         !any_of(party, [&](const Column* column) {
           const Formation& formation = *column->formation;
           return formation.finished() || formation.status() == Formation::PINNED ||
                  (one_step_each && column->reach.points_to_attack(target) > 1);
         });
}

Assault assault_on(const Situation& situation, const Contact& contact, Party party) {
  using Stage = Assault::Stage;
  const SideKnowledge& knowledge = situation.knowledge;
  const auto worth_with = [&](Clash::Role role, double sp) {
    return situation.prospects.worth_of({role, contact.area, sp, contact.sp, contact.is_garrison});
  };
  const int points = points_to_attack(party, contact.area);
  const bool is_watched = watches(knowledge.army, contact.area);
  double gain = worth_with(Clash::Role::kAttack, sp_in(party));
  double cost = points;
  Stage stage = Stage::kStrike;
  if (!is_watched || !can_strike_now(knowledge, party, contact.area)) {
    stage = is_watched || points > std::ssize(party) ? Stage::kGather : Stage::kScout;
    if (!is_watched) {
      const double blunders = share_of_findings(knowledge.board.rules(), wire::Rules::COMMITTED);
      gain += blunders * (worth_with(Clash::Role::kBlunder, party.front()->sp) - gain);
      cost += 1;
    }
    cost += weights::kWaitForPoints * static_cast<double>(party.size() - 1);
    // The enemy takes about as many steps meanwhile.
    gain *= power(contact.is_garrison ? 1 : situation.enemy.stillness, static_cast<int>(cost) - 1);
  }
  return {contact.area, std::move(party), stage,
          weights::kAggression * contact.chance * gain / (cost + situation.overhead)};
}

/// A battle is certain, so any help that can come on this card is worth what it adds.
Assault reinforcement_of(const Situation& situation, const Battle& battle, Party party) {
  if (!can_strike_now(situation.knowledge, party, battle.area())) {
    return {};
  }
  const Side side = situation.knowledge.army.side();
  const auto worth_with = [&](double sp) {
    return situation.prospects.worth_of(clash_of(battle, side, sp));
  };
  const double worth = weights::kAggression * (worth_with(sp_in(party)) - worth_with(0)) /
                       points_to_attack(party, battle.area());
  return {battle.area(), std::move(party), Assault::Stage::kStrike, worth};
}

template <typename Plan>
void add_best(std::vector<Assault>& assaults, const Party& nearest, const Plan& plan) {
  Assault best;
  for (unsigned chosen = 1; chosen < 1U << nearest.size(); ++chosen) {
    Party party;
    for (std::size_t place = 0; place < nearest.size(); ++place) {
      if ((chosen >> place & 1U) != 0) {
        party.push_back(nearest[place]);
      }
    }
    if (Assault assault = plan(std::move(party)); assault.worth > best.worth) {
      best = std::move(assault);
    }
  }
  if (best.worth > 0) {
    assaults.push_back(std::move(best));
  }
}

}  // namespace

std::vector<Assault> plan_assaults(const Situation& situation) {
  std::vector<Assault> assaults;
  for (const Contact& contact : situation.enemy.contacts) {
    add_best(assaults, nearest_to(situation, contact.area),
             [&](Party party) { return assault_on(situation, contact, std::move(party)); });
  }
  for (const Battle& battle : situation.knowledge.battles) {
    if (joinable_battle(situation.knowledge, battle.area()) == &battle &&
        situation.knowledge.board.contains(battle.area())) {
      add_best(assaults, nearest_to(situation, battle.area()),
               [&](Party party) { return reinforcement_of(situation, battle, std::move(party)); });
    }
  }
  return assaults;
}

}  // namespace vedette::bot
