#pragma once

#include <vector>

#include "common/army/forces.h"
#include "common/map/relations.h"
#include "common/orders/side_knowledge.h"

/// These functions say which treaties a side may offer, and what its treaties forbid and allow
/// (powers rules 4 to 6).
namespace vedette {

/// Returns the offer that `from` has made to `to`, as far as the army knows, or null.
const wire::Treaty* find_offer(const wire::Army& army, Side from, Side to);

MaybeRefusal check_has_treaties(const Board& board);

/// Checks that the two sides could have a treaty, whoever makes it.
MaybeRefusal check_pair_of_powers(const Board& board, const wire::Table& table,
                                  const wire::Treaty& treaty);

/// Says what a side does by naming a relation with another.
enum class TreatyAct : std::uint8_t {
  kOffer,
  kAccept,
  kDeclareWar,
  /// The other side has declared war already, and need wait no longer.
  kBeginWar,
  /// The side names the relation that stands, which withdraws its offer and declines the other's.
  kEndOffers,
};

TreatyAct act_of(const SideKnowledge& knowledge, Side with, Relation relation);

MaybeRefusal check_treaty(const SideKnowledge& knowledge, Side with, Relation relation);

/// Returns the owner of the area's town if the side believes that to be at peace with it, or
/// NO_SIDE.
Side peaceful_owner(const SideKnowledge& knowledge, Area area);

/// Returns every area that has a `peaceful_owner`.
std::vector<Area> towns_at_peace(const SideKnowledge& knowledge);

/// Returns the side that was last seen in the area if that is not an enemy, or NO_SIDE.
Side friend_sighted(const SideKnowledge& knowledge, Area area);

/// Returns the party that the side is or would be an ally of in the battle, or NO_SIDE.
Side party_to_help(const wire::Table& table, const Battle& battle, Side side);

/// Returns the battle for the area if the side could be an ally in it, or null.
const Battle* allys_battle_at(const SideKnowledge& knowledge, Area area);

/// Checks that the formation may join an ally's battle, which needs neither a point nor a card.
MaybeRefusal check_may_help(const SideKnowledge& knowledge, const Formation& formation,
                            const Battle& battle);

/// Returns the areas of the allies' battles that the formation may join now.
std::vector<Area> battles_to_help_in(const SideKnowledge& knowledge, const Formation& formation);

}  // namespace vedette
