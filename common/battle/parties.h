#pragma once

#include <algorithm>
#include <array>

#include "common/protocol/sides.h"
#include "proto/wire/view.pb.h"

/// These functions say which two sides a battle is between.
namespace vedette {

inline Side defender_of(const wire::Battle& battle) {
  return other_colour(battle.attacker());
}

/// The side must be in the battle.
inline Side opponent_in(const wire::Battle& battle, Side side) {
  return side == battle.attacker() ? defender_of(battle) : battle.attacker();
}

/// Returns the attacker and then the defender.
inline std::array<Side, 2> parties_to(const wire::Battle& battle) {
  return {battle.attacker(), defender_of(battle)};
}

/// Returns the two sides in the scenario's order, which is that of a result's lists.
inline std::array<Side, 2> sides_in(const wire::Battle& battle) {
  std::array<Side, 2> sides = parties_to(battle);
  std::ranges::sort(sides);
  return sides;
}

}  // namespace vedette
