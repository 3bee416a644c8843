#include "server/rules/pace/runs.h"

#include "common/orders/duties.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/battle/halts.h"
#include "server/rules/context/order_facts.h"
#include "server/rules/map/victory.h"

namespace vedette::rules {

void begin_run(RuleContext& context, wire::Run::Cause cause) {
  const bool is_mid_card = !context.position().between_cards;
  const int cards =
      is_mid_card && !is_by_orders(context.rules()) ? 1 : cards_per_run(context.rules());
  wire::Run run;
  run.set_number(context.table().runs() + 1);
  run.set_cause(cause);
  run.set_first_card(context.table().card_number() + (is_mid_card ? 0 : 1));
  run.set_last_card(run.first_card() + cards - 1);
  context.emit(facts::run_began(run));
}

MaybeRefusal run_now(RuleContext& context) {
  if (auto refusal = check_running(context.table())) {
    return refusal;
  }
  if (context.table().phase() == wire::Table::DEPLOYMENT) {
    return with_untyped_message(
        refuse(Refusal::WRONG_PHASE, R"(The sides are still deploying. Say "start" first.)"),
        "The sides are still deploying. Start the campaign first.");
  }
  if (!awaits_players(context.position()) && !context.table().resting()) {
    return refuse(Refusal::WRONG_PHASE, "The cards have stopped until every battle has a result.");
  }
  begin_run(context, wire::Run::RULING);
  return kAllowed;
}

AutoStepResult end_run(RuleContext& context) {
  const wire::Table& table = context.table();
  if (!table.has_run() || (table.card_number() < table.run().last_card() && !must_halt(context) &&
                           !limit_reached(context))) {
    return AutoStepResult::kNotDue;
  }
  wire::Run played = table.run();
  played.set_last_card(table.card_number());
  context.emit(facts::run_ended(played));
  return AutoStepResult::kActed;
}

bool awaits_players(const Position& position) {
  const wire::Table::Phase phase = position.table.phase();
  return !position.table.has_run() &&
         (phase == wire::Table::ORDERS || (phase == wire::Table::CARDS && !position.between_cards));
}

}  // namespace vedette::rules
