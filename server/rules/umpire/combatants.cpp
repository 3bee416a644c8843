#include "server/rules/umpire/combatants.h"

namespace vedette::rules {

std::vector<Combatant> combatants_of(const ClosedBattle& closed) {
  std::vector<Combatant> all;
  for (const Side side : {closed.battle.attacker(), enemy_of(closed.battle.attacker())}) {
    for (const wire::Troops& troops : force_of(closed.battle, side)) {
      const ClosedBattle::Fielded& fielded = fielded_as(closed, side, troops.formation());
      all.push_back({side, troops, fielded.number, fielded.identities});
    }
  }
  return all;
}

wire::Troops after_battle(const ClosedBattle& closed, const Combatant& combatant) {
  wire::Troops left = troops_left(closed.result, combatant.side, combatant.troops);
  for (const ClosedBattle::Departure& departure : closed.departures) {
    if (departure.side != combatant.side || departure.number != combatant.number) {
      continue;
    }
    if (departure.to == wire::NO_AREA) {
      left.clear_units();
    } else {
      left.set_area(departure.to);
    }
  }
  return left;
}

}  // namespace vedette::rules
