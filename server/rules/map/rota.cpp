#include "server/rules/map/rota.h"

#include <algorithm>

#include "common/army/commands.h"
#include "common/orders/steps.h"
#include "common/rulebook/cards.h"
#include "server/rules/context/army_facts.h"

namespace vedette::rules {
namespace {

/// Returns the side's commands, starting with the one after `last`. The formations that are in no
/// command have a turn of their own, under an empty name.
Strings rota_after(const RuleContext& context, Side side, const std::optional<std::string>& last) {
  Strings rota = commands_of(context.board().setting(), side);
  rota.emplace_back();
  if (last) {
    std::ranges::rotate(rota, std::ranges::find(rota, *last) + 1);
  }
  return rota;
}

}  // namespace

AutoStepResult give_card_by_rota(RuleContext& context) {
  if (context.position().between_cards) {
    return AutoStepResult::kNotDue;
  }
  const Side side = side_of(context.table().card());
  const SideKnowledge knowledge = context.knowledge(side);
  const bool is_remainder = knowledge.army.has_rota();
  if (!goes_by_rota(knowledge) || (is_remainder && could_spend(knowledge, knowledge.army.rota()))) {
    return AutoStepResult::kNotDue;
  }
  for (const std::string& command :
       rota_after(context, side,
                  is_remainder ? knowledge.army.rota() : context.position().last_in_rota[side])) {
    if (could_spend(knowledge, command)) {
      context.emit(facts::card_handed(side, command, is_remainder));
      return AutoStepResult::kActed;
    }
  }
  return AutoStepResult::kNotDue;
}

void pass(RuleContext& context, Side side, const std::string& command) {
  context.emit(facts::command_passed(side, command));
}

}  // namespace vedette::rules
