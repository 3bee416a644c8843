#include "server/rules/pace/absence.h"

#include "common/base/failure.h"
#include "common/orders/pace.h"
#include "common/orders/subordinates.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/purse.h"
#include "server/rules/map/stepping.h"
#include "server/rules/play/order_facts.h"

namespace vedette::rules {
namespace {

bool is_side_away(const Play& play, Side side) {
  return vedette::is_side_away(play.board().setting(), play.army(side));
}

/// The side, or else one of its commands, if it is left to its orders and has a legal step.
std::optional<Actor> next_absentee(const Play& play, Side side) {
  const Repeated<std::string>& away = play.army(side).away();
  for (const std::string& command : play.table().has_run() || is_side_away(play, side)
                                        ? Strings{""}
                                        : Strings{away.begin(), away.end()}) {
    if (const Actor actor{.side = side, .command = command};
        has_legal_step(play.knowledge(actor))) {
      return actor;
    }
  }
  return std::nullopt;
}

/// Whether a command that has yet to be handed this card might use it.
bool might_serve_an_ally(const SideKnowledge& knowledge) {
  return goes_by_rota(knowledge) &&
         any_of(knowledge.army.formations(), [&](const Formation& formation) {
           return formation.command() != knowledge.army.rota() &&
                  (formation.has_destination() || !knowledge.battles.empty()) &&
                  could_spend(knowledge, formation.command());
         });
}

}  // namespace

MaybeRefusal set_away(Play& play, const Actor& actor, const wire::Away& order) {
  if (auto refusal = check_away(play.knowledge(actor), order.on())) {
    return refusal;
  }
  play.emit(facts::went_away(actor.side, actor.command, order.on()));
  return kAllowed;
}

Progress play_on_orders(Play& play) {
  const std::optional<Actor> actor = play.position().between_cards
                                         ? std::nullopt
                                         : next_absentee(play, side_of(play.table().card()));
  if (!actor) {
    return Progress::kNotDue;
  }
  const SideKnowledge knowledge = play.knowledge(*actor);
  if (const std::optional<Step> step = step_on_orders(knowledge, play.routes(actor->side))) {
    ensure(is_allowed(take_step(play, *actor, *step)), "orders lead only to legal steps");
  } else if (!actor->command.empty()) {
    pass(play, actor->side, actor->command);
  } else if (might_serve_an_ally(knowledge)) {
    pass(play, actor->side, knowledge.army.rota());
  } else {
    end_card(play, true);
  }
  return Progress::kMade;
}

Progress rest_cards(Play& play) {
  const wire::Table& table = play.table();
  if (table.has_run() || !is_side_away(play, wire::RED) || !is_side_away(play, wire::BLACK) ||
      table.card_number() - play.position().last_attended_card < cards_per_run(play.rules())) {
    return Progress::kNotDue;
  }
  if (table.resting()) {
    return Progress::kWaiting;
  }
  play.emit(facts::rested());
  return Progress::kMade;
}

}  // namespace vedette::rules
