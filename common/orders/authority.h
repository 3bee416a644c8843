#pragma once

#include <string_view>

#include "common/army/commands.h"
#include "common/orders/side_knowledge.h"

namespace vedette {

/// These functions say which formations a seat may give orders to (campaign rule 1).

inline bool leads(const SideKnowledge& knowledge, const Formation& formation) {
  return leads(knowledge.command, formation.command());
}
/// Returns whether the seat leads the formation and the formation can move, which a garrison
/// cannot.
inline bool manoeuvres(const SideKnowledge& knowledge, const Formation& formation) {
  return leads(knowledge, formation) && !formation.garrison();
}

bool leads_platoon(const SideKnowledge& knowledge, std::string_view platoon);
/// Returns whether the seat leads any of its side's troops in the battle.
bool leads_in(const SideKnowledge& knowledge, const Battle& battle);

Refusal refuse_not_own(const Formation& formation);
/// Checks that the side has that formation on the map, and that the seat leads it.
MaybeRefusal check_own(const SideKnowledge& knowledge, std::string_view formation);
/// Checks that the campaign is running and that the seat leads the formation.
MaybeRefusal check_may_order(const SideKnowledge& knowledge, std::string_view formation);

Refusal refuse_engaged(const Formation& formation);
Refusal refuse_garrison(const Formation& formation);
Refusal refuse_not_adjacent(const Board& board, const Formation& formation, Area area);

}  // namespace vedette
