#include "common/bot/network/map_analysis.h"

#include <algorithm>
#include <cmath>

#include "common/bot/analysis/curves.h"
#include "common/bot/analysis/rivals.h"
#include "common/map/relations.h"

namespace vedette::bot {
namespace {

constexpr double kMaxRoamingSteps = 5;

/// Returns the threat from an enemy that was last known to be `points` away. It is multiplied by
/// `decay` for each point after the first, and is spread out if the enemy may have moved.
double threat_from(const MapAnalysis::EnemyForce& enemy_force, int points, double decay) {
  const int beyond = std::max(0, points - 1);
  const int beyond_roaming = std::max(0, beyond - static_cast<int>(enemy_force.roaming));
  return enemy_force.chance * power(decay, beyond) +
         (1 - enemy_force.chance) * power(decay, beyond_roaming) / (2 + enemy_force.roaming);
}

}  // namespace

MapAnalysis::MapAnalysis(const DecisionContext& context)
    : context_(context), evaluator_(context.knowledge, context.enemy) {
  const SideKnowledge& knowledge = context.knowledge;
  const Side side = knowledge.army.side();
  for (const Formation& formation : knowledge.army.formations()) {
    const int sp = sp_of(formation.units());
    strengths_.emplace_back(&formation, sp);
    if (!formation.garrison()) {
      own_forces_.push_back(
          {{formation.area(), 1.0 * sp, &context.paths.points_to(formation.area())}, &formation});
    }
  }
  for (const auto* contacts : {&context.enemy.contacts, &context.enemy.stale_contacts}) {
    for (const Contact& contact : *contacts) {
      enemy_forces_.push_back({{contact.area, contact.sp, &context.paths.points_to(contact.area)},
                               contact.chance,
                               std::min(1 + 2 * contact.age, kMaxRoamingSteps),
                               contact.is_garrison});
    }
  }
  for (int index = 0; const wire::Town& town : knowledge.board.towns()) {
    const Side owner = knowledge.army.town_owners(index++);
    if (owner != side && !is_fair_game(knowledge, owner)) {
      continue;
    }
    Defence defence;
    if (const Contact* contact = find_by(context.enemy.contacts, &Contact::area, town.area())) {
      defence = {contact->chance, contact->sp};
    } else if (contains(context.enemy.unvisited_towns, town.area())) {
      defence = {context.enemy.chance_of_garrison, context.enemy.garrison_sp};
    }
    towns_.push_back(
        {town.area(),
         swing_of(knowledge.board, town, owner, owner == side ? evaluator_.rival() : side),
         owner == side, !is_side(owner), owner == evaluator_.rival(), town.has_walls(), defence});
  }
}

const MapAnalysis::Town* MapAnalysis::town_at(Area area) const {
  return context_.knowledge.board.town_index(area) ? find_by(towns_, &Town::area, area) : nullptr;
}

MapAnalysis::Defence MapAnalysis::defence_of(Area area) const {
  if (const Town* town = town_at(area)) {
    return town->defence;
  }
  const Contact* contact = find_by(context_.enemy.contacts, &Contact::area, area);
  return contact == nullptr ? Defence{} : Defence{contact->chance, contact->sp};
}

double MapAnalysis::threat_to(Area area) const {
  double threat = 0;
  for (const EnemyForce& enemy_force : enemy_forces_) {
    threat +=
        enemy_force.is_garrison ? 0 : threat_from(enemy_force, (*enemy_force.points)[area], 0.65);
  }
  return threat;
}

int MapAnalysis::sp_at(Area area, const Formation* mover) const {
  int total = 0;
  for (const auto& [formation, sp] : strengths_) {
    total += formation->area() == area && formation != mover ? sp : 0;
  }
  return total;
}

GroundFeatures MapAnalysis::ground_at(Area area, const Formation& mover) const {
  constexpr int kMaxThreatPoints = 9;
  const int others = sp_at(area, &mover);
  const double own =
      others + find_by(strengths_, &std::pair<const Formation*, int>::first, &mover)->second;
  double threat = 0;
  double far_threat = 0;
  double danger = 0;
  double far_danger = 0;
  for (const EnemyForce& enemy_force : enemy_forces_) {
    if (const int points = (*enemy_force.points)[area];
        !enemy_force.is_garrison && points <= kMaxThreatPoints) {
      const double short_range = threat_from(enemy_force, points, 0.3);
      const double long_range = threat_from(enemy_force, points, 0.7);
      const double loses =
          odds_of(context_.knowledge.board, {Matchup::Role::kDefence, area, own, enemy_force.sp})
              .loses;
      threat += short_range;
      far_threat += long_range;
      danger += short_range * loses;
      far_danger += long_range * loses;
    }
  }
  double support = 0;
  for (const OwnForce& other : own_forces_) {
    support += other.formation == &mover ? 0 : other.sp * power(0.5, (*other.points)[area]);
  }
  const Contact* watched = find_by(context_.enemy.watched, &Contact::area, area);
  const Town* town = town_at(area);
  return {
      .threat = as_feature(squash(threat)),
      .far_threat = as_feature(squash(far_threat / 2)),
      .danger = as_feature(squash(2 * danger)),
      .far_danger = as_feature(squash(far_danger)),
      .is_watched = as_feature(watched == nullptr ? 0 : watched->chance),
      .own_town_value = as_feature(town != nullptr && town->is_own ? squash(town->swing / 5) : 0),
      .is_shared = as_feature(others > 0),
      .stack = as_feature(squash(others / context_.enemy.typical_sp)),
      .support = as_feature(squash(support / context_.enemy.typical_sp))};
}

}  // namespace vedette::bot
