#include "server/rules/battle/halts.h"

#include "common/battle/battles.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/map/knockouts.h"
#include "server/rules/map/victory.h"

namespace vedette::rules {
/// Under automatic dice any open battle halts the cards, since it is waiting for a platoon's
/// choice.
bool must_halt(const RuleContext& context) {
  const Battles& open = context.position().battles;
  const auto overdue = [&](const Battle& battle) {
    return context.table().card_number() - battle.card() >= context.rules().halt_after_cards();
  };
  const wire::Table& table = context.table();
  const bool is_run_too_short =
      table.has_run() && is_by_orders(context.rules()) &&
      table.card_number() - table.run().first_card() + 1 < context.rules().min_cards_per_run();
  const bool has_enough =
      open.size() >= context.rules().battles_per_halt() || any_of(open, overdue);
  return !open.empty() &&
         ((has_enough && !is_run_too_short) || context.rules().battles() == wire::Rules::AUTO ||
          limit_reached(context) || has_broken_side(context));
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
