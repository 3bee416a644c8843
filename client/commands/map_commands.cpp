// A side's orders on the map.
#include <algorithm>

#include "client/commands/command.h"
#include "common/crypto/digest.h"
#include "common/crypto/draw.h"
#include "common/game/battles.h"
#include "common/game/deployment.h"
#include "common/game/steps.h"
#include "common/text/phrases.h"

namespace vedette::client {
namespace {

const Formation& read_formation(Arguments& arguments, const wire::Army& army, std::size_t reserve) {
  return *find_formation(
      army, arguments.name("formation", texts_of(army.formations(), &Formation::name), reserve));
}

Plan plan_place(Arguments& arguments, const Context& context) {
  const Outlook outlook = outlook_of(context);
  wire::Order order;
  order.mutable_place()->set_formation(read_formation(arguments, outlook.army, 1).name());
  order.mutable_place()->set_area(
      arguments.area(outlook.board, deployment_zone(outlook.board, context.side)));
  return {.request = order_request(context, order)};
}

Plan plan_transfer(Arguments& arguments, const Context& context) {
  const Outlook outlook = outlook_of(context);
  Lines every_unit;
  for (const Formation& formation : outlook.army.formations()) {
    for (const wire::Unit& unit : formation.units()) {
      if (!contains(every_unit, unit.name())) {
        every_unit.push_back(unit.name());
      }
    }
  }
  const std::string unit = arguments.phrase("unit", every_unit, 2);
  Lines holders;
  for (const Formation& formation : outlook.army.formations()) {
    if (find_by(formation.units(), &wire::Unit::name, unit) != nullptr) {
      holders.push_back(formation.name());
    }
  }
  if (!holders.empty()) {
    arguments.offer(holders);
  }
  const Formation& from = read_formation(arguments, outlook.army, 1);
  Lines others = texts_of(outlook.army.formations(), &Formation::name);
  std::erase(others, from.name());
  arguments.offer(others);
  wire::Order order;
  wire::Transfer& transfer = *order.mutable_transfer();
  transfer.set_unit(
      resolve_name("unit of " + from.name(), unit, texts_of(from.units(), &wire::Unit::name)));
  transfer.set_from(from.name());
  transfer.set_to(read_formation(arguments, outlook.army, 0).name());
  const bool disbands = from.units_size() == 1 && !check_transfer(outlook, transfer);
  return {.request = order_request(context, order),
          .question = disbands ? fmt::format("That is the last unit of {}. Disband it for good?",
                                             from.name())
                               : ""};
}

Plan plan_ready(Arguments& /*arguments*/, const Context& context) {
  wire::Order order;
  // The umpire's nonce would not be the side's own.
  order.mutable_ready()->set_nonce(
      context.picture.seat.audience() == wire::UMPIRE ? "" : random_bytes(kNonceBytes));
  return {.request = order_request(context, order)};
}

std::string attack_question(const Outlook& outlook, const Formation& formation, Area area) {
  const std::string attacker =
      fmt::format("{} ({} SP)", formation.name(), sp_of(formation.units()));
  if (const Battle* battle = joinable_battle(outlook, area)) {
    return fmt::format("Join battle {} with {}?", battle->number(), attacker);
  }
  const wire::Sighting* sighting = find_by(outlook.army.sightings(), &wire::Sighting::area, area);
  std::string seen;
  if (sighting != nullptr) {
    seen = fmt::format(" Seen there {}: {}.", age_phrase(*sighting, outlook.table),
                       brief_sighting_phrase(*sighting));
  }
  return fmt::format("Attack {} with {}?{}", place_phrase(outlook.board, area), attacker, seen);
}

template <Step::Verb kVerb>
Plan plan_step(Arguments& arguments, const Context& context) {
  const Outlook outlook = outlook_of(context);
  const Formation& formation = read_formation(arguments, outlook.army, 1);
  std::vector<Area> legal;
  for (const Step& step : legal_steps(outlook, formation)) {
    if (step.verb() == kVerb) {
      legal.push_back(step.area());
    }
  }
  const Area area = arguments.area(outlook.board, legal);
  wire::Order order;
  *order.mutable_step() = make_step(kVerb, formation.name(), area);
  return {.request = order_request(context, order),
          .question = kVerb == Step::ATTACK && contains(legal, area)
                          ? attack_question(outlook, formation, area)
                          : ""};
}

Plan plan_end(Arguments& /*arguments*/, const Context& context) {
  const Outlook outlook = outlook_of(context);
  wire::Order order;
  order.mutable_end_card();
  return {.request = order_request(context, order),
          .question = check_turn(outlook) ? ""
                                          : fmt::format("End the card with {} unused?",
                                                        count_of(outlook.army.points(), "point"))};
}

template <bool kCancels>
Plan plan_march(Arguments& arguments, const Context& context) {
  const Outlook outlook = outlook_of(context);
  wire::Order order;
  order.mutable_march()->set_formation(
      read_formation(arguments, outlook.army, kCancels ? 0 : 1).name());
  order.mutable_march()->set_area(kCancels ? wire::NO_AREA : arguments.area(outlook.board));
  return {.request = order_request(context, order)};
}

Plan plan_auto(Arguments& arguments, const Context& context) {
  wire::Order order;
  order.mutable_auto_march()->set_on(arguments.empty() ||
                                     arguments.choice("next word", {"on", "off"}) == 0);
  return {.request = order_request(context, order)};
}

Plan plan_resign(Arguments& /*arguments*/, const Context& context) {
  wire::Order order;
  order.mutable_resign();
  return {.request = order_request(context, order),
          .question = fmt::format("Resign the whole campaign to {}?",
                                  side_name(enemy_of(outlook_of(context).army.side())))};
}

}  // namespace

Grammar map_commands() {
  return {{"place", "FORMATION AREA", "Deploy a formation on or next to your towns", plan_place,
           Scope::kOnMap},
          {"transfer", "UNIT FROM TO", "Move a unit between formations before play", plan_transfer,
           Scope::kWithUnits},
          {"ready", "", "Say that you are ready to begin", plan_ready},
          {"move", "FORMATION AREA", "Take a step; into the enemy, it scouts",
           plan_step<Step::MOVE>, Scope::kOnMap},
          {"attack", "FORMATION AREA", "Attack a watched area, or join this card's battle",
           plan_step<Step::ATTACK>, Scope::kOnMap},
          {"end", "", "End the card with points unused", plan_end, Scope::kOnMap},
          {"march", "FORMATION AREA", "Give a standing order to go there", plan_march<false>,
           Scope::kOnMap},
          {"halt", "FORMATION", "Cancel it", plan_march<true>, Scope::kOnMap},
          {"auto", "[on|off]", "Have your cards spent on marches until something is met", plan_auto,
           Scope::kOnMap},
          {"resign", "", "Give up the campaign", plan_resign, Scope::kOnMap}};
}

}  // namespace vedette::client
