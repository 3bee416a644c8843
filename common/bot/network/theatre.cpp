#include "common/bot/network/theatre.h"

#include <algorithm>
#include <cmath>

#include "common/bot/analysis/curves.h"

namespace vedette::bot {
namespace {

constexpr double kFurthestRoaming = 5;

/// How much of its pressure a foe that is that many points away keeps, for each further one.
double pressure(const Theatre::Foe& foe, int points, double fading) {
  const int beyond = std::max(0, points - 1);
  const int beyond_roaming = std::max(0, beyond - static_cast<int>(foe.roaming));
  return foe.chance * power(fading, beyond) +
         (1 - foe.chance) * power(fading, beyond_roaming) / (2 + foe.roaming);
}

}  // namespace

Theatre::Theatre(const Brief& brief) : brief_(brief), prospects_(brief.knowledge, brief.enemy) {
  const SideKnowledge& knowledge = brief.knowledge;
  const Side side = knowledge.army.side();
  for (const Formation& formation : knowledge.army.formations()) {
    const int sp = sp_of(formation.units());
    strengths_.emplace_back(&formation, sp);
    if (!formation.garrison()) {
      friends_.push_back(
          {{formation.area(), 1.0 * sp, &brief.atlas.points_to(formation.area())}, &formation});
    }
  }
  for (const auto* contacts : {&brief.enemy.contacts, &brief.enemy.trails}) {
    for (const Contact& contact : *contacts) {
      foes_.push_back({{contact.area, contact.sp, &brief.atlas.points_to(contact.area)},
                       contact.chance,
                       std::min(1 + 2 * contact.age, kFurthestRoaming),
                       contact.is_garrison});
    }
  }
  for (int place = 0; const wire::Town& town : knowledge.board.towns()) {
    const Side owner = knowledge.army.town_owners(place++);
    Defence defence;
    if (const Contact* contact = find_by(brief.enemy.contacts, &Contact::area, town.area())) {
      defence = {contact->chance, contact->sp};
    } else if (contains(brief.enemy.untried_towns, town.area())) {
      defence = {brief.enemy.chance_of_garrison, brief.enemy.garrison_sp};
    }
    towns_.push_back({town.area(),
                      swing_of(knowledge.board, town, owner, owner == side ? enemy_of(side) : side),
                      owner == side, !is_side(owner), defence});
  }
}

const Theatre::Town* Theatre::town_at(Area area) const {
  const std::optional<int> place = brief_.knowledge.board.town_index(area);
  return place ? &towns_[static_cast<std::size_t>(*place)] : nullptr;
}

Theatre::Defence Theatre::defence_of(Area area) const {
  if (const Town* town = town_at(area)) {
    return town->defence;
  }
  const Contact* contact = find_by(brief_.enemy.contacts, &Contact::area, area);
  return contact == nullptr ? Defence{} : Defence{contact->chance, contact->sp};
}

double Theatre::threat_to(Area area) const {
  double threat = 0;
  for (const Foe& foe : foes_) {
    threat += foe.is_garrison ? 0 : pressure(foe, (*foe.points)[area], 0.65);
  }
  return threat;
}

int Theatre::sp_at(Area area, const Formation* mover) const {
  int total = 0;
  for (const auto& [formation, sp] : strengths_) {
    total += formation->area() == area && formation != mover ? sp : 0;
  }
  return total;
}

GroundSigns Theatre::ground_at(Area area, const Formation& mover) const {
  constexpr int kFurthestFelt = 9;
  const int others = sp_at(area, &mover);
  const double own =
      others + find_by(strengths_, &std::pair<const Formation*, int>::first, &mover)->second;
  double threat = 0;
  double far_threat = 0;
  double danger = 0;
  double far_danger = 0;
  for (const Foe& foe : foes_) {
    if (const int points = (*foe.points)[area]; !foe.is_garrison && points <= kFurthestFelt) {
      const double near = pressure(foe, points, 0.3);
      const double far = pressure(foe, points, 0.7);
      const double loses =
          odds_of(brief_.knowledge.board, {Clash::Role::kDefence, area, own, foe.sp}).loses;
      threat += near;
      far_threat += far;
      danger += near * loses;
      far_danger += far * loses;
    }
  }
  double support = 0;
  for (const Friend& other : friends_) {
    support += other.formation == &mover ? 0 : other.sp * power(0.5, (*other.points)[area]);
  }
  const Contact* watched = find_by(brief_.enemy.watched, &Contact::area, area);
  const Town* town = town_at(area);
  return {.threat = sign(squash(threat)),
          .far_threat = sign(squash(far_threat / 2)),
          .danger = sign(squash(2 * danger)),
          .far_danger = sign(squash(far_danger)),
          .is_watched = sign(watched == nullptr ? 0 : watched->chance),
          .stake = sign(town != nullptr && town->is_own ? squash(town->swing / 5) : 0),
          .is_shared = sign(others > 0),
          .stack = sign(squash(others / brief_.enemy.default_sp)),
          .support = sign(squash(support / brief_.enemy.default_sp))};
}

}  // namespace vedette::bot
