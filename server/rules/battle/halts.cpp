#include "server/rules/battle/halts.h"

#include "common/battle/battles.h"
#include "server/rules/map/victory.h"

namespace vedette::rules {
/// Under automatic dice any open battle halts the cards, since it is waiting for a platoon's
/// choice.
bool must_halt(const RuleContext& context) {
  const Battles& open = context.position().battles;
  const auto overdue = [&](const Battle& battle) {
    return context.table().card_number() - battle.card() >= context.rules().halt_after_cards();
  };
  return !open.empty() &&
         (open.size() >= context.rules().battles_per_halt() || any_of(open, overdue) ||
          context.rules().battles() == wire::Rules::AUTO || limit_reached(context));
}

AutoStepResult halt_for_battles(RuleContext& context) {
  if (context.table().phase() == wire::Table::BATTLES && !context.position().battles.empty()) {
    return AutoStepResult::kWaiting;
  }
  if (!must_halt(context)) {
    return AutoStepResult::kNotDue;
  }
  context.emit(facts::halted());
  return AutoStepResult::kActed;
}

}  // namespace vedette::rules
