#include "server/rules/pace/sealing.h"

#include "common/army/commands.h"
#include "common/orders/pace.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/pace/runs.h"
#include "server/rules/play/order_facts.h"

namespace vedette::rules {
namespace {

/// Those of the actor's commands that have yet to do it.
Strings commands_to_change(const Play& play, const Actor& actor, bool on) {
  Strings commands = commands_of(play.board().setting(), actor.side);
  std::erase_if(commands, [&](const std::string& command) {
    return !leads(actor.command, command) ||
           contains(play.army(actor.side).sealed(), command) == on;
  });
  return commands;
}

bool have_all_commands_sealed(const Play& play, Side side) {
  const wire::Army& army = play.army(side);
  return !army.sealed().empty() &&
         commands_left(play.board().setting(), army, army.sealed()).empty();
}

}  // namespace

MaybeRefusal seal(Play& play, const Actor& actor, const wire::Seal& order) {
  if (auto refusal = check_seal(play.knowledge(actor), order.on())) {
    return refusal;
  }
  const Side side = actor.side;
  const Strings commands = commands_to_change(play, actor, order.on());
  if (!commands.empty()) {
    play.emit(facts::sealed(side, order.on(), commands));
  }
  const bool is_sealed =
      (order.on() && actor.command.empty()) || have_all_commands_sealed(play, side);
  if (is_sealed != contains(play.table().sealed(), side)) {
    play.emit(facts::sealed(side, is_sealed));
  }
  return kAllowed;
}

Progress complete_seals(Play& play) {
  for (const Side side : kSides) {
    if (!contains(play.table().sealed(), side) && have_all_commands_sealed(play, side)) {
      play.emit(facts::sealed(side, true));
      return Progress::kMade;
    }
  }
  return Progress::kNotDue;
}

Progress await_orders(Play& play) {
  const wire::Table& table = play.table();
  if (!is_by_orders(play.rules()) || table.has_run()) {
    return Progress::kNotDue;
  }
  if (table.phase() != wire::Table::ORDERS) {
    play.emit(facts::orders_called());
  } else if (table.sealed_size() == std::ssize(kSides)) {
    begin_run(play, wire::Run::SEALED);
  } else {
    return Progress::kWaiting;
  }
  return Progress::kMade;
}

Progress await_orders_in_mid_card(Play& play) {
  return play.position().between_cards ? Progress::kNotDue : await_orders(play);
}

}  // namespace vedette::rules
