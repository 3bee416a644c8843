#include "server/rules/pace/absence.h"

#include "common/base/failure.h"
#include "common/map/relations.h"
#include "common/orders/pace.h"
#include "common/orders/subordinates.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/order_facts.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/rota.h"
#include "server/rules/map/stepping.h"
#include "server/rules/pace/sealing.h"

namespace vedette::rules {
namespace {

bool has_left(const RuleContext& context, Side side) {
  return is_side_away(context.board().setting(), context.army(side));
}

/// Returns the side, or else one of its commands, if that is left to its orders and has a legal
/// step.
std::optional<Actor> next_absentee(const RuleContext& context, Side side) {
  const Repeated<std::string>& away = context.army(side).away();
  for (const std::string& command : context.table().has_run() || has_left(context, side)
                                        ? Strings{""}
                                        : Strings{away.begin(), away.end()}) {
    if (const Actor actor{.side = side, .command = command};
        has_legal_step(context.knowledge(actor))) {
      return actor;
    }
  }
  return std::nullopt;
}

/// Returns whether a command that has yet to be given this card might use it.
bool might_serve_an_ally(const SideKnowledge& knowledge) {
  return goes_by_rota(knowledge) &&
         any_of(knowledge.army.formations(), [&](const Formation& formation) {
           return formation.command() != knowledge.army.rota() &&
                  (formation.has_destination() || !knowledge.battles.empty()) &&
                  could_spend(knowledge, formation.command());
         });
}

}  // namespace

bool is_everyone_away(const RuleContext& context) {
  return std::ranges::all_of(context.board().sides(), [&](Side side) {
    return is_out(context.table(), side) || has_left(context, side);
  });
}

MaybeRefusal set_away(RuleContext& context, const Actor& actor, const wire::Away& order) {
  if (auto refusal = check_away(context.knowledge(actor), order.on())) {
    return refusal;
  }
  context.emit(
      facts::went_away(actor.side, actor.command, order.on(), is_by_orders(context.rules())));
  // Whoever comes back gets the time to write orders.
  wire::Seal unsealing;
  unsealing.set_on(false);
  return !order.on() && is_allowed(check_seal(context.knowledge(actor), false))
             ? seal(context, actor, unsealing)
             : kAllowed;
}

AutoStepResult play_on_orders(RuleContext& context) {
  const std::optional<Actor> actor = context.position().between_cards
                                         ? std::nullopt
                                         : next_absentee(context, side_of(context.table().card()));
  if (!actor) {
    return AutoStepResult::kNotDue;
  }
  const SideKnowledge knowledge = context.knowledge(*actor);
  if (const std::optional<Step> step = step_on_orders(knowledge, context.routes(actor->side))) {
    ensure(is_allowed(take_step(context, *actor, *step)), "orders lead only to legal steps");
  } else if (!actor->command.empty()) {
    pass(context, actor->side, actor->command);
  } else if (might_serve_an_ally(knowledge)) {
    pass(context, actor->side, knowledge.army.rota());
  } else {
    end_card(context, true);
  }
  return AutoStepResult::kActed;
}

AutoStepResult rest_cards(RuleContext& context) {
  const wire::Table& table = context.table();
  if (table.has_run() || !is_everyone_away(context) ||
      table.card_number() - context.position().last_attended_card <
          cards_per_run(context.rules())) {
    return AutoStepResult::kNotDue;
  }
  if (table.resting()) {
    return AutoStepResult::kWaiting;
  }
  context.emit(facts::rested());
  return AutoStepResult::kActed;
}

}  // namespace vedette::rules
