#include "server/rules/realm/recruiting.h"

#include "common/army/commands.h"
#include "common/base/limits.h"
#include "common/base/unicode.h"
#include "common/orders/paying.h"
#include "server/rules/army/accounts.h"
#include "server/rules/army/postings.h"
#include "server/rules/context/treaty_facts.h"
#include "server/rules/map/occupation.h"

namespace vedette::rules {
namespace {

void set_troops_in_play(RuleContext& context, Side side, const wire::Troops& troops) {
  wire::TroopsSet details;
  details.set_in_play(true);
  set_troops(context, side, troops, details);
}

/// Without a command the formation would wait for the side's own seat, which nobody may hold.
std::string command_for(const RuleContext& context, Side side, Area area) {
  const Strings commands = commands_of(context.board().setting(), side);
  const wire::Town* town = context.board().town_at(area);
  for (const std::string& holder :
       {taker_of(context.army(side), area), town == nullptr ? "" : town->command()}) {
    if (contains(commands, holder)) {
      return holder;
    }
  }
  return commands.empty() ? "" : commands.front();
}

wire::Troops army_of(const wire::Town& town, const wire::Unit& unit, const std::string& command) {
  wire::Troops troops;
  troops.set_formation(encode(decode("Army of " + town.name()).substr(0, limits::kNameCharacters)));
  troops.set_area(town.area());
  *troops.add_units() = unit;
  if (!command.empty()) {
    troops.set_command(command);
  }
  return troops;
}

}  // namespace

MaybeRefusal recruit(RuleContext& context, const Actor& actor, const wire::Purchase& order) {
  if (auto refusal = check_recruit(context.knowledge(actor), order)) {
    return refusal;
  }
  const Side side = actor.side;
  // The side may not have heard that the town has fallen. It finds out, and pays nothing.
  if (town_owner(context, order.town()) != side) {
    reveal_owner(context, side, order.town());
    return kAllowed;
  }
  const wire::Recruit& listed = *find_recruit(context.board().setting(), side, order.unit());
  for (const wire::Sum& price : listed.cost()) {
    wire::ResourceChanged line = account_line(side, make_sum(price.resource(), -price.amount()),
                                              wire::ResourceChanged::RECRUIT, order.unit());
    line.set_town(order.town());
    enter_in_account(context, std::move(line));
  }
  if (const Formation* host =
          formation_to_join(context.knowledge(actor), listed.unit(), order.town())) {
    wire::Troops troops = troops_of(*host);
    (*troops.add_units() = listed.unit())
        .set_name(name_apart(order.unit(), all_units_of(context, side, host->name())));
    set_troops_in_play(context, side, troops);
  } else {
    raise_in_play(context, side,
                  army_of(*context.board().town_at(order.town()), listed.unit(), actor.command));
  }
  return kAllowed;
}

void raise_in_play(RuleContext& context, Side side, wire::Troops troops) {
  const wire::Army& army = context.army(side);
  if (const std::string command = command_for(context, side, troops.area());
      !command.empty() && !troops.has_command()) {
    troops.set_command(command);
  }
  troops.set_area(
      nearest_vacancy(context, side, std::array{troops.area()}, towns_lacked(context, side)));
  if (troops.area() == wire::NO_AREA ||
      army.formations_size() + army.awaited_size() >= limits::kFormations) {
    return;
  }
  Strings taken;
  for (const auto& [number, entry] : context.position().registers[side].formation_entries()) {
    taken.push_back(entry.formation);
  }
  troops.set_formation(name_apart(troops.formation(), taken));
  set_troops_in_play(context, side, troops);
}

}  // namespace vedette::rules
