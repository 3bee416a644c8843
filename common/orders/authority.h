#pragma once

#include <string_view>

#include "common/army/commands.h"
#include "common/orders/side_knowledge.h"

namespace vedette {

/// Campaign rule 1: what is a seat's to order.

inline bool leads(const SideKnowledge& knowledge, const Formation& formation) {
  return leads(knowledge.command, formation.command());
}
/// Whether it is the outlook's, and is not a garrison.
inline bool manoeuvres(const SideKnowledge& knowledge, const Formation& formation) {
  return leads(knowledge, formation) && !formation.garrison();
}

bool leads_platoon(const SideKnowledge& knowledge, std::string_view platoon);
/// Whether any of the side's troops in the battle are the outlook's.
bool leads_in(const SideKnowledge& knowledge, const Battle& battle);

Refusal refuse_anothers(const Formation& formation);
/// Whether the side has such a formation on the map, and it is the outlook's.
MaybeRefusal check_own(const SideKnowledge& knowledge, std::string_view formation);
/// The same while the campaign is running.
MaybeRefusal check_may_order(const SideKnowledge& knowledge, std::string_view formation);

Refusal refuse_engaged(const Formation& formation);
Refusal refuse_garrison(const Formation& formation);
Refusal refuse_not_adjacent(const Board& board, const Formation& formation, Area area);

}  // namespace vedette
