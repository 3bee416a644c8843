#pragma once

#include <string_view>

#include "common/army/commands.h"
#include "common/orders/outlook.h"

namespace vedette {

/// Campaign rule 1: what is a seat's to order.

inline bool leads(const Outlook& outlook, const Formation& formation) {
  return leads(outlook.command, formation.command());
}
/// Whether it is the outlook's, and is not a garrison.
inline bool manoeuvres(const Outlook& outlook, const Formation& formation) {
  return leads(outlook, formation) && !formation.garrison();
}

bool leads_platoon(const Outlook& outlook, std::string_view platoon);
/// Whether any of the side's troops in the battle are the outlook's.
bool leads_in(const Outlook& outlook, const Battle& battle);

Refusal refuse_anothers(const Formation& formation);
/// Whether the side has such a formation on the map, and it is the outlook's.
Verdict check_own(const Outlook& outlook, std::string_view formation);
/// The same while the campaign is running.
Verdict check_may_order(const Outlook& outlook, std::string_view formation);

Refusal refuse_engaged(const Formation& formation);
Refusal refuse_garrison(const Formation& formation);
Refusal refuse_not_adjacent(const Board& board, const Formation& formation, Area area);

}  // namespace vedette
