#pragma once

#include <vector>

#include "server/rules/play/play.h"

namespace vedette::rules {

/// One formation of a closed battle, as it was fielded.
struct Combatant {
  Side side;
  wire::Troops troops;
  int number;
  /// Of its units.
  std::vector<int> identities;
};

/// The attackers first.
std::vector<Combatant> combatants_of(const ClosedBattle& closed);

/// As the result and its aftermath left it. It has no units if it was destroyed.
wire::Troops after_battle(const ClosedBattle& closed, const Combatant& combatant);

/// The side's formation on the map with that number, whatever it is now called. Null if none has
/// it.
inline const Formation* find_numbered(const Play& play, Side side, int number) {
  return find_by(play.army(side).formations(), &Formation::number, number);
}

}  // namespace vedette::rules
