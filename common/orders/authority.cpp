#include "common/orders/authority.h"

#include "common/orders/duties.h"

namespace vedette {

bool leads_platoon(const Outlook& outlook, std::string_view platoon) {
  return outlook.command.empty() || is_allowed(check_own(outlook, platoon));
}

bool leads_in(const Outlook& outlook, const Battle& battle) {
  return any_of(force_of(battle, outlook.army.side()), [&](const wire::Troops& troops) {
    return leads(outlook.command, troops.command());
  });
}

Refusal refuse_anothers(const Formation& formation) {
  return refuse(Refusal::NOT_ALLOWED, "{} takes its orders from {}.", formation.name(),
                formation.has_command() ? formation.command() : "your side's own seat");
}

Verdict check_own(const Outlook& outlook, std::string_view formation) {
  if (const Formation* found = find_formation(outlook.army, formation)) {
    return leads(outlook, *found) ? kAllowed : Verdict{refuse_anothers(*found)};
  }
  if (find_by(outlook.army.awaited(), &Formation::name, formation) != nullptr) {
    return refuse(Refusal::NOT_ALLOWED, "{} has yet to arrive.", formation);
  }
  return refuse_unknown_formation(outlook.army, formation);
}

Verdict check_may_order(const Outlook& outlook, std::string_view formation) {
  if (auto refusal = check_running(outlook.table)) {
    return refusal;
  }
  return check_own(outlook, formation);
}

Refusal refuse_engaged(const Formation& formation) {
  return refuse(Refusal::FORMATION_ENGAGED, "{} is engaged in a battle.", formation.name());
}

Refusal refuse_garrison(const Formation& formation) {
  return refuse(Refusal::NOT_ALLOWED, "{} is a garrison, which stays where it is.",
                formation.name());
}

Refusal refuse_not_adjacent(const Board& board, const Formation& formation, Area area) {
  return refuse(Refusal::NOT_ADJACENT, "{} is not one step from {} at {}.", board.name(area),
                formation.name(), board.name(formation.area()));
}

}  // namespace vedette
