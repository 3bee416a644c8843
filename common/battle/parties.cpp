#include "common/battle/parties.h"

#include <algorithm>

namespace vedette {
namespace {

template <typename Force>
auto* find_in_force(Force& force, Side party, Side side, std::string_view formation) {
  const auto is_wanted = [&](const wire::Troops& troops) {
    return troops.formation() == formation && owner_of(troops, party) == side;
  };
  return find_by(force, is_wanted, true);
}

}  // namespace

Side party_of(const wire::Battle& battle, Side side) {
  if (is_side(battle.attacker()) && contains(parties_to(battle), side)) {
    return side;
  }
  const wire::Ally* ally = find_by(battle.allies(), &wire::Ally::side, side);
  return ally == nullptr ? wire::NO_SIDE : ally->party();
}

std::array<Side, 2> parties_in_order(const wire::Battle& battle) {
  std::array<Side, 2> parties = parties_to(battle);
  std::ranges::sort(parties);
  return parties;
}

std::array<wire::Outcome, 3> outcomes_of(const wire::Battle& battle) {
  const auto [first, second] = parties_in_order(battle);
  return {win_for(first), win_for(second), wire::DRAW};
}

std::vector<Side> sides_for(const wire::Battle& battle, Side party) {
  std::vector<Side> sides{party};
  for (const wire::Ally& ally : battle.allies()) {
    if (ally.party() == party) {
      sides.push_back(ally.side());
    }
  }
  return sides;
}

std::vector<Side> sides_in(const wire::Battle& battle) {
  std::vector<Side> sides;
  for (const Side party : parties_in_order(battle)) {
    std::ranges::copy(sides_for(battle, party), std::back_inserter(sides));
  }
  return sides;
}

const Repeated<wire::Troops>& force_of(const wire::Battle& battle, Side side) {
  const Side party = party_of(battle, side);
  if (!is_side(party)) {
    return wire::Battle::default_instance().defenders();
  }
  return party == battle.attacker() ? battle.attackers() : battle.defenders();
}

Repeated<wire::Troops>& mutable_force_of(wire::Battle& battle, Side side) {
  return party_of(battle, side) == battle.attacker() ? *battle.mutable_attackers()
                                                     : *battle.mutable_defenders();
}

Repeated<wire::Troops> own_troops(const wire::Battle& battle, Side side) {
  Repeated<wire::Troops> own = force_of(battle, side);
  erase_where(own, [&](const wire::Troops& troops) {
    return owner_of(troops, party_of(battle, side)) != side;
  });
  return own;
}

const wire::Troops* find_troops(const wire::Battle& battle, Side side, std::string_view formation) {
  return find_in_force(force_of(battle, side), party_of(battle, side), side, formation);
}

wire::Troops* find_mutable_troops(wire::Battle& battle, Side side, std::string_view formation) {
  return find_in_force(mutable_force_of(battle, side), party_of(battle, side), side, formation);
}

void add_troops(wire::Battle& battle, Side party, const wire::Troops& troops) {
  if (troops.has_ally() && !takes_part(battle, troops.ally())) {
    wire::Ally& ally = *battle.add_allies();
    ally.set_side(troops.ally());
    ally.set_party(party);
  }
  *mutable_force_of(battle, party).Add() = troops;
}

}  // namespace vedette
