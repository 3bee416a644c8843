#include "common/orders/subordinates.h"

#include <algorithm>
#include <map>
#include <tuple>

#include "common/orders/authority.h"
#include "common/orders/pace.h"
#include "common/orders/standing_orders.h"
#include "common/orders/treaties.h"
#include "common/rulebook/house_rules.h"
#include "common/rulebook/numbers.h"

namespace vedette {
namespace {

wire::Stance stance_of(const Formation& formation) {
  return formation.orders().stance();
}

/// Returns whether the formation would join a friend's attack that it is next to.
bool is_willing(const SideKnowledge& knowledge, const Formation& formation) {
  return manoeuvres(knowledge, formation) && stance_of(formation) != wire::CAUTIOUS &&
         (formation.status() == Formation::FREE || formation.status() == Formation::WATCHING);
}

/// Returns the formations that would join the leader's attack, the strongest first. Under a rota
/// another command's are left out, since it may never have the card.
std::vector<const Formation*> helpers_of(const SideKnowledge& knowledge, const Formation& leader,
                                         Area area) {
  std::vector<const Formation*> helpers;
  for (const Formation& other : knowledge.army.formations()) {
    if (&other != &leader && is_willing(knowledge, other) &&
        (!is_under_rota(knowledge.board.rules()) || other.command() == leader.command()) &&
        knowledge.board.adjacent(other.area(), area)) {
      helpers.push_back(&other);
    }
  }
  std::ranges::stable_sort(helpers, std::greater{},
                           [](const Formation* one) { return sp_of(one->units()); });
  return helpers;
}

const wire::Sighting* sighting_at(const SideKnowledge& knowledge, Area area) {
  return find_by(knowledge.army.sightings(), &wire::Sighting::area, area);
}

bool is_match_for(const SideKnowledge& knowledge, const Formation& formation,
                  const wire::Sighting& sighting) {
  const std::optional<int> sp = sp_of(sighting);
  return sp && *sp <= strength_to_bring(knowledge, formation, sighting.area());
}

bool shuns(const SideKnowledge& knowledge, const Formation& formation,
           const wire::Sighting& sighting) {
  const bool is_fresh = age_of(sighting, knowledge.table) <
                        in_proportion(knowledge.board.setting(), kCardsUntilStale);
  if (is_side(friend_sighted(knowledge, sighting.area()))) {
    return is_fresh || sighting.has_in_sight();
  }
  if (stance_of(formation) != wire::STEADY) {
    return stance_of(formation) == wire::CAUTIOUS;
  }
  return sp_of(sighting) && is_fresh && !is_match_for(knowledge, formation, sighting);
}

/// Returns the areas that are full of friends who have no march.
std::vector<Area> areas_filled(const SideKnowledge& knowledge) {
  std::map<Area, int> standing;
  std::vector<Area> filled;
  for (const Formation& formation : knowledge.army.formations()) {
    if (!formation.has_destination() && !formation.garrison() &&
        ++standing[formation.area()] == knowledge.board.rules().stack_limit()) {
      filled.push_back(formation.area());
    }
  }
  return filled;
}

Obstacles obstacles_to(const SideKnowledge& knowledge, const Formation& formation) {
  Obstacles obstacles = obstacles_known(knowledge, [&](const wire::Sighting& sighting) {
    return shuns(knowledge, formation, sighting);
  });
  std::ranges::copy(areas_filled(knowledge), std::back_inserter(obstacles));
  std::ranges::sort(obstacles);
  return obstacles;
}

Intention::Kind intention_towards(const SideKnowledge& knowledge, const Formation& formation,
                                  Area area) {
  using enum Intention::Kind;
  if (is_locked(knowledge.battles, area)) {
    return kLocked;
  }
  if (is_side(peaceful_owner(knowledge, area))) {
    return kTreaty;
  }
  const wire::Sighting* sighting = sighting_at(knowledge, area);
  if (sighting == nullptr) {
    return is_full(knowledge.board.rules(), knowledge.army, area) ? kFull : kMarch;
  }
  if (is_side(friend_sighted(knowledge, area))) {
    return shuns(knowledge, formation, *sighting) ? kTreaty : kScout;
  }
  if (shuns(knowledge, formation, *sighting)) {
    return stance_of(formation) == wire::CAUTIOUS ? kShun : kOutnumbered;
  }
  const bool would_attack =
      stance_of(formation) == wire::BOLD || is_match_for(knowledge, formation, *sighting);
  return would_attack && may_attack(knowledge, area) ? kAttack : kScout;
}

bool is_active(Intention::Kind kind) {
  return kind <= Intention::Kind::kAttack;
}

/// Returns whether this card pays for enough of the leader's neighbours to join its attack.
bool can_strike(const SideKnowledge& knowledge, const Formation& leader, Area area) {
  int sp = sp_of(leader.units());
  int points = knowledge.army.points() - (has_free_point(leader) ? 0 : 1);
  for (const Formation* helper : helpers_of(knowledge, leader, area)) {
    if (can_step(knowledge, *helper, Step::ATTACK, area) &&
        (has_free_point(*helper) || points-- > 0)) {
      sp += sp_of(helper->units());
    }
  }
  return stance_of(leader) == wire::BOLD || sp >= sp_of(*sighting_at(knowledge, area));
}

std::optional<Step> step_to_join(const SideKnowledge& knowledge) {
  std::optional<Step> best;
  int best_sp = 0;
  for (const Battle& battle : knowledge.battles) {
    if (joinable_battle(knowledge, battle.area()) != &battle) {
      continue;
    }
    for (const Formation& formation : knowledge.army.formations()) {
      if (const int sp = sp_of(formation.units());
          sp > best_sp && is_willing(knowledge, formation) &&
          can_step(knowledge, formation, Step::ATTACK, battle.area())) {
        best = make_step(Step::ATTACK, formation.name(), battle.area());
        best_sp = sp;
      }
    }
  }
  return best;
}

/// Returns the marching formations in the order of their call on the points. One that has found the
/// enemy acts before the enemy is gone.
std::vector<const Formation*> marchers_in_turn(const SideKnowledge& knowledge) {
  std::vector<const Formation*> marchers;
  for (const Formation& formation : knowledge.army.formations()) {
    if (formation.has_destination() && leads(knowledge, formation) && !formation.finished() &&
        formation.status() != Formation::ENGAGED && formation.status() != Formation::COMMITTED) {
      marchers.push_back(&formation);
    }
  }
  std::ranges::stable_sort(marchers, {}, [](const Formation* one) {
    return std::tuple{-one->orders().priority(), one->status() != Formation::WATCHING,
                      one->orders().effort()};
  });
  return marchers;
}

}  // namespace

Intention intention_of(const SideKnowledge& knowledge, const Formation& formation,
                       RoutePlanner& routes) {
  using enum Intention::Kind;
  if (formation.status() == Formation::PINNED) {
    const bool tries_again =
        stance_of(formation) != wire::CAUTIOUS && !is_locked(knowledge.battles, formation.target());
    return {tries_again ? kScout : kPinned, formation.target()};
  }
  const std::vector<Area> ways =
      routes.next_areas(knowledge, formation, obstacles_to(knowledge, formation));
  const auto open = std::ranges::find_if(
      ways, [&](Area area) { return is_active(intention_towards(knowledge, formation, area)); });
  const Area area = open == ways.end() ? ways.at(0) : *open;
  return {intention_towards(knowledge, formation, area), area};
}

std::vector<Area> planned_route(const SideKnowledge& knowledge, const Formation& formation,
                                std::span<const Area> stops, RoutePlanner& routes) {
  // In live play a march is mostly for "auto", which goes round every sighting.
  return routes.route_through(
      knowledge, formation, stops,
      acts_on_orders(knowledge) ? obstacles_to(knowledge, formation) : obstacles_known(knowledge));
}

int strength_to_bring(const SideKnowledge& knowledge, const Formation& formation, Area area) {
  int sp = sp_of(formation.units());
  for (const Formation* helper : helpers_of(knowledge, formation, area)) {
    sp += sp_of(helper->units());
  }
  return sp;
}

std::optional<Step> step_on_orders(const SideKnowledge& knowledge, RoutePlanner& routes) {
  if (std::optional<Step> joining = step_to_join(knowledge)) {
    return joining;
  }
  for (const Formation* formation : marchers_in_turn(knowledge)) {
    const auto [kind, area] = intention_of(knowledge, *formation, routes);
    const Step::Verb verb = kind == Intention::Kind::kAttack ? Step::ATTACK : Step::MOVE;
    if (is_active(kind) && can_step(knowledge, *formation, verb, area) &&
        (verb == Step::MOVE || can_strike(knowledge, *formation, area))) {
      return make_step(verb, formation->name(), area);
    }
  }
  return std::nullopt;
}

const Formation* willing_helper(const SideKnowledge& knowledge, Area area) {
  const Battle* battle = allys_battle_at(knowledge, area);
  const auto would_help = [&](const Formation& formation) {
    return knowledge.board.adjacent(formation.area(), area) && is_willing(knowledge, formation) &&
           is_allowed(check_may_help(knowledge, formation, *battle));
  };
  return battle == nullptr ? nullptr : find_by(knowledge.army.formations(), would_help, true);
}

}  // namespace vedette
