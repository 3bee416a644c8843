#include "server/rules/modes/automatic_steps.h"

#include "server/rules/modes/mode_rules.h"

namespace vedette::rules {
namespace {

AutoStepResult take_next_step(RuleContext& context, const ModeRules& mode_rules) {
  for (const auto step : mode_rules.steps) {
    if (const AutoStepResult result = step(context); result != AutoStepResult::kNotDue) {
      return result;
    }
  }
  return AutoStepResult::kWaiting;
}

}  // namespace

bool run_automatic_steps(RuleContext& context) {
  const ModeRules& mode_rules = mode_rules_of(context);
  while (context.table().phase() != wire::Table::FINISHED) {
    for (const auto task : mode_rules.upkeep) {
      task(context);
    }
    if (context.is_budget_spent()) {
      return false;
    }
    if (take_next_step(context, mode_rules) == AutoStepResult::kWaiting) {
      break;
    }
  }
  return true;
}

}  // namespace vedette::rules
