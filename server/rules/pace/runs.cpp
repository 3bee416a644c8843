#include "server/rules/pace/runs.h"

#include "common/orders/duties.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/battle/halts.h"
#include "server/rules/map/victory.h"
#include "server/rules/play/order_facts.h"

namespace vedette::rules {

void begin_run(Play& play, wire::Run::Cause cause) {
  const bool is_mid_card = !play.position().between_cards;
  const int cards = is_mid_card && !is_by_orders(play.rules()) ? 1 : cards_per_run(play.rules());
  wire::Run run;
  run.set_number(play.table().runs() + 1);
  run.set_cause(cause);
  run.set_first_card(play.table().card_number() + (is_mid_card ? 0 : 1));
  run.set_last_card(run.first_card() + cards - 1);
  play.emit(facts::run_began(run));
}

MaybeRefusal run_now(Play& play) {
  if (auto refusal = check_running(play.table())) {
    return refusal;
  }
  if (play.table().phase() == wire::Table::DEPLOYMENT) {
    return with_untyped_message(
        refuse(Refusal::WRONG_PHASE, R"(The sides are still deploying. Say "start" first.)"),
        "The sides are still deploying. Start the campaign first.");
  }
  if (!awaits_players(play.position()) && !play.table().resting()) {
    return refuse(Refusal::WRONG_PHASE, "The cards have stopped until every battle has a result.");
  }
  begin_run(play, wire::Run::RULING);
  return kAllowed;
}

Progress end_run(Play& play) {
  const wire::Table& table = play.table();
  if (!table.has_run() ||
      (table.card_number() < table.run().last_card() && !must_halt(play) && !limit_reached(play))) {
    return Progress::kNotDue;
  }
  wire::Run played = table.run();
  played.set_last_card(table.card_number());
  play.emit(facts::run_ended(played));
  return Progress::kMade;
}

bool awaits_players(const Position& position) {
  const wire::Table::Phase phase = position.table.phase();
  return !position.table.has_run() &&
         (phase == wire::Table::ORDERS || (phase == wire::Table::CARDS && !position.between_cards));
}

}  // namespace vedette::rules
