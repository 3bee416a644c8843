#include "server/rules/modes/flow.h"

#include "server/rules/modes/mode_rules.h"

namespace vedette::rules {
namespace {

Progress take_next_step(Play& play, const ModeRules& mode_rules) {
  for (const auto step : mode_rules.steps) {
    if (const Progress progress = step(play); progress != Progress::kNotDue) {
      return progress;
    }
  }
  return Progress::kWaiting;
}

}  // namespace

bool play_on(Play& play) {
  const ModeRules& mode_rules = mode_rules_of(play);
  while (play.table().phase() != wire::Table::FINISHED) {
    for (const auto chore : mode_rules.upkeep) {
      chore(play);
    }
    if (play.has_had_its_ration()) {
      return false;
    }
    if (take_next_step(play, mode_rules) == Progress::kWaiting) {
      break;
    }
  }
  return true;
}

}  // namespace vedette::rules
