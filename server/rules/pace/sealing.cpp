#include "server/rules/pace/sealing.h"

#include "common/army/commands.h"
#include "common/map/relations.h"
#include "common/orders/pace.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/order_facts.h"
#include "server/rules/pace/absence.h"
#include "server/rules/pace/runs.h"

namespace vedette::rules {
namespace {

/// Returns the actor's commands that have yet to seal, or to unseal if `on` is false.
Strings commands_to_change(const RuleContext& context, const Actor& actor, bool on) {
  Strings commands = commands_of(context.board().setting(), actor.side);
  std::erase_if(commands, [&](const std::string& command) {
    return !leads(actor.command, command) ||
           contains(context.army(actor.side).sealed(), command) == on;
  });
  return commands;
}

bool have_all_commands_sealed(const RuleContext& context, Side side) {
  const wire::Army& army = context.army(side);
  return !army.sealed().empty() &&
         commands_left(context.board().setting(), army, army.sealed()).empty();
}

}  // namespace

MaybeRefusal seal(RuleContext& context, const Actor& actor, const wire::Seal& order) {
  if (auto refusal = check_seal(context.knowledge(actor), order.on())) {
    return refusal;
  }
  const Side side = actor.side;
  const Strings commands = commands_to_change(context, actor, order.on());
  if (!commands.empty()) {
    context.emit(facts::sealed(side, order.on(), commands));
  }
  const bool is_sealed =
      (order.on() && actor.command.empty()) || have_all_commands_sealed(context, side);
  if (is_sealed != contains(context.table().sealed(), side)) {
    context.emit(facts::sealed(side, is_sealed));
  }
  return kAllowed;
}

AutoStepResult complete_seals(RuleContext& context) {
  for (const Side side : context.board().sides()) {
    if (!contains(context.table().sealed(), side) && have_all_commands_sealed(context, side)) {
      const wire::Army& army = context.army(side);
      const bool has_absentee = any_of(
          army.sealed(), [&army](const std::string& name) { return contains(army.away(), name); });
      context.emit(has_absentee ? facts::sealed_by_absence(side) : facts::sealed(side, true));
      return AutoStepResult::kActed;
    }
  }
  return AutoStepResult::kNotDue;
}

AutoStepResult seal_for_absentees(RuleContext& context) {
  // With nobody there, runs would follow one another to the end of the campaign.
  if (context.table().phase() != wire::Table::ORDERS || is_everyone_away(context)) {
    return AutoStepResult::kNotDue;
  }
  for (const Side side : context.board().sides()) {
    const wire::Army& army = context.army(side);
    Strings commands = commands_to_change(context, {side}, true);
    std::erase_if(commands, [&](const std::string& name) { return !contains(army.away(), name); });
    if (!contains(context.table().sealed(), side) &&
        (!commands.empty() || contains(army.away(), ""))) {
      context.emit(facts::sealed_by_absence(side, commands));
      return AutoStepResult::kActed;
    }
  }
  return AutoStepResult::kNotDue;
}

AutoStepResult await_orders(RuleContext& context) {
  const wire::Table& table = context.table();
  if (!is_by_orders(context.rules()) || table.has_run()) {
    return AutoStepResult::kNotDue;
  }
  if (table.phase() != wire::Table::ORDERS) {
    context.emit(facts::orders_called());
  } else if (sides_yet_to(context.board(), table, table.sealed()).empty()) {
    begin_run(context, wire::Run::SEALED);
  } else {
    return AutoStepResult::kWaiting;
  }
  return AutoStepResult::kActed;
}

AutoStepResult await_orders_in_mid_card(RuleContext& context) {
  return context.position().between_cards ? AutoStepResult::kNotDue : await_orders(context);
}

}  // namespace vedette::rules
