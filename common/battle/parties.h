#pragma once

#include <array>
#include <vector>

#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "proto/wire/view.pb.h"

/// A battle has two parties, which go by the sides that lead them: the one that opened the attack,
/// and the one that holds the area. Their allies may fight for them.
namespace vedette {

inline Side defender_of(const wire::Battle& battle) {
  return battle.has_defender() ? battle.defender() : other_colour(battle.attacker());
}

/// Returns the party that the side fights for, or NO_SIDE.
Side party_of(const wire::Battle& battle, Side side);

inline bool takes_part(const wire::Battle& battle, Side side) {
  return is_side(party_of(battle, side));
}

/// Returns the party that the side fights against. The side must be in the battle.
inline Side opponent_in(const wire::Battle& battle, Side side) {
  return party_of(battle, side) == battle.attacker() ? defender_of(battle) : battle.attacker();
}

/// Returns the attacker and then the defender.
inline std::array<Side, 2> parties_to(const wire::Battle& battle) {
  return {battle.attacker(), defender_of(battle)};
}

/// Returns the two parties in the order of their numbers, which is that of a result's lists.
std::array<Side, 2> parties_in_order(const wire::Battle& battle);

/// Returns a win for each party in that order, and then a draw.
std::array<wire::Outcome, 3> outcomes_of(const wire::Battle& battle);

/// Returns the party's leader and then its allies.
std::vector<Side> sides_for(const wire::Battle& battle, Side party);

/// Returns every side that fights, party by party in the order of their numbers.
std::vector<Side> sides_in(const wire::Battle& battle);

/// Returns the side that owns troops in the party's force.
inline Side owner_of(const wire::Troops& troops, Side party) {
  return troops.has_ally() ? troops.ally() : party;
}

/// Returns the force that the side fights in, with its allies' troops. It is empty if the side is
/// not in the battle, or the battle's forces are not known.
const Repeated<wire::Troops>& force_of(const wire::Battle& battle, Side side);

/// The side must be in the battle.
Repeated<wire::Troops>& mutable_force_of(wire::Battle& battle, Side side);

/// Returns the side's own formations in the battle.
Repeated<wire::Troops> own_troops(const wire::Battle& battle, Side side);

/// Returns null unless the side has that formation in the battle.
const wire::Troops* find_troops(const wire::Battle& battle, Side side, std::string_view formation);
wire::Troops* find_mutable_troops(wire::Battle& battle, Side side, std::string_view formation);

/// Adds the troops to their party's force, and an ally to the battle if it is new there.
void add_troops(wire::Battle& battle, Side party, const wire::Troops& troops);

}  // namespace vedette
