#include "common/orders/authority.h"

#include "common/battle/parties.h"
#include "common/orders/duties.h"

namespace vedette {

bool leads_platoon(const SideKnowledge& knowledge, std::string_view platoon) {
  return knowledge.command.empty() || is_allowed(check_own(knowledge, platoon));
}

bool leads_in(const SideKnowledge& knowledge, const Battle& battle) {
  return any_of(own_troops(battle, knowledge.army.side()), [&](const wire::Troops& troops) {
    return leads(knowledge.command, troops.command());
  });
}

Refusal refuse_not_own(const Formation& formation) {
  return refuse(Refusal::NOT_ALLOWED, "{} takes its orders from {}.", formation.name(),
                formation.has_command() ? formation.command() : "your side's own seat");
}

MaybeRefusal check_own(const SideKnowledge& knowledge, std::string_view formation) {
  if (const Formation* found = find_formation(knowledge.army, formation)) {
    return leads(knowledge, *found) ? kAllowed : MaybeRefusal{refuse_not_own(*found)};
  }
  if (find_by(knowledge.army.awaited(), &Formation::name, formation) != nullptr) {
    return refuse(Refusal::NOT_ALLOWED, "{} has yet to arrive.", formation);
  }
  return refuse_unknown_formation(knowledge.board.setting(), knowledge.army, formation);
}

MaybeRefusal check_may_order(const SideKnowledge& knowledge, std::string_view formation) {
  if (auto refusal = check_running(knowledge.table)) {
    return refusal;
  }
  return check_own(knowledge, formation);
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
