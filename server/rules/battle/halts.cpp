#include "server/rules/battle/halts.h"

#include "common/battle/battles.h"
#include "server/rules/map/victory.h"

namespace vedette::rules {
/// A battle that dice have yet to settle by themselves waits for a platoon's choice.
bool must_halt(const Play& play) {
  const Battles& open = play.position().battles;
  const auto overdue = [&](const Battle& battle) {
    return play.table().card_number() - battle.card() >= play.rules().halt_after_cards();
  };
  return !open.empty() &&
         (open.size() >= play.rules().battles_per_halt() || any_of(open, overdue) ||
          play.rules().battles() == wire::Rules::AUTO || limit_reached(play));
}

Progress halt_for_battles(Play& play) {
  if (play.table().phase() == wire::Table::BATTLES && !play.position().battles.empty()) {
    return Progress::kWaiting;
  }
  if (!must_halt(play)) {
    return Progress::kNotDue;
  }
  play.emit(facts::halted());
  return Progress::kMade;
}

}  // namespace vedette::rules
