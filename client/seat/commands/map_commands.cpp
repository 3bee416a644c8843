// A side's orders on the map.
#include <algorithm>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "common/battle/battles.h"
#include "common/crypto/digest.h"
#include "common/crypto/draw.h"
#include "common/orders/deployment.h"
#include "common/orders/steps.h"
#include "common/text/phrases.h"

namespace vedette::client {
namespace {

Parameter<Area> deployment_area() {
  return {takes::area().shape, [](Reading& reading) {
            const Board& board = reading.context.picture.board;
            return reading.arguments.area(board, deployment_zone(board, reading.side));
          }};
}

Plan plan_place(const Context& context, const Formation& formation, Area area) {
  wire::Order order;
  order.mutable_place()->set_formation(formation.name());
  order.mutable_place()->set_area(area);
  return {.request = order_request(context, order)};
}

Lines every_unit_of(const wire::Army& army) {
  Lines names;
  for (const Formation& formation : army.formations()) {
    for (const wire::Unit& unit : formation.units()) {
      if (!contains(names, unit.name())) {
        names.push_back(unit.name());
      }
    }
  }
  return names;
}

/// The unit is typed first, and can be looked for only once its formation is known.
std::string read_unit_and_holder(Reading& reading) {
  const wire::Army& army = outlook_of(reading.context).army;
  const std::string typed =
      reading.arguments.phrase("unit", every_unit_of(army), reading.reserve() + 1);
  Lines holders;
  for (const Formation& formation : army.formations()) {
    if (find_by(formation.units(), &wire::Unit::name, typed) != nullptr) {
      holders.push_back(formation.name());
    }
  }
  if (!holders.empty()) {
    reading.arguments.offer(holders);
  }
  const Formation& from = takes::own_formation().read(reading);
  return resolve_name("unit of " + from.name(), typed, texts_of(from.units(), &wire::Unit::name));
}

Parameter<wire::Transfer> unit_to_transfer() {
  return {{"UNIT FROM", {{"Unit", Field::Type::kUnit}, {"From", Field::Type::kChoice}}, 2},
          [](Reading& reading) {
            wire::Transfer transfer;
            transfer.set_unit(read_unit_and_holder(reading));
            transfer.set_from(reading.formation->name());
            return transfer;
          }};
}

Parameter<std::string> other_formation() {
  return parameter("TO", {"To", Field::Type::kChoice}, [](Reading& reading) {
    Lines others = texts_of(outlook_of(reading.context).army.formations(), &Formation::name);
    std::erase(others, reading.formation->name());
    reading.arguments.offer(others);
    return takes::own_formation().read(reading).name();
  });
}

Plan plan_transfer(const Context& context, const wire::Transfer& unit, const std::string& to) {
  const Outlook outlook = outlook_of(context);
  wire::Order order;
  (*order.mutable_transfer() = unit).set_to(to);
  const bool disbands = find_formation(outlook.army, unit.from())->units_size() == 1 &&
                        is_allowed(check_transfer(outlook, order.transfer()));
  return {.request = order_request(context, order),
          .question = disbands ? fmt::format("That is the last unit of {}. Disband it for good?",
                                             unit.from())
                               : ""};
}

Plan plan_ready(const Context& context) {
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

std::vector<Area> areas_open_to(const Context& context, const Formation& formation,
                                Step::Verb verb) {
  std::vector<Area> areas;
  for (const Step& step : legal_steps(outlook_of(context), formation)) {
    if (step.verb() == verb) {
      areas.push_back(step.area());
    }
  }
  return areas;
}

Parameter<Area> step_area(Step::Verb verb) {
  return {takes::area().shape, [verb](Reading& reading) {
            return reading.arguments.area(reading.context.picture.board,
                                          areas_open_to(reading.context, *reading.formation, verb));
          }};
}

template <Step::Verb kVerb>
Plan plan_step(const Context& context, const Formation& formation, Area area) {
  wire::Order order;
  *order.mutable_step() = make_step(kVerb, formation.name(), area);
  const bool asks =
      kVerb == Step::ATTACK && contains(areas_open_to(context, formation, kVerb), area);
  return {.request = order_request(context, order),
          .question = asks ? attack_question(outlook_of(context), formation, area) : ""};
}

Plan plan_end(const Context& context) {
  const Outlook outlook = outlook_of(context);
  wire::Order order;
  order.mutable_end_card();
  return {.request = order_request(context, order),
          .question = !is_allowed(check_turn(outlook)) ? ""
                                                       : fmt::format("End the card with {} unused?",
                                                                     points_phrase(outlook.army))};
}

Plan plan_march(const Context& context, const Formation& formation, Area area) {
  wire::Order order;
  order.mutable_march()->set_formation(formation.name());
  order.mutable_march()->set_area(area);
  return {.request = order_request(context, order)};
}

Plan plan_halt(const Context& context, const Formation& formation) {
  return plan_march(context, formation, wire::NO_AREA);
}

Plan plan_auto(const Context& context, std::optional<bool> on) {
  wire::Order order;
  order.mutable_auto_march()->set_on(on.value_or(true));
  return {.request = order_request(context, order)};
}

Plan plan_resign(const Context& context) {
  wire::Order order;
  order.mutable_resign();
  return {.request = order_request(context, order),
          .question = fmt::format("Resign the whole campaign to {}?",
                                  side_name(enemy_of(outlook_of(context).army.side())))};
}

}  // namespace

std::vector<Command> map_commands() {
  using enum Scope;
  const auto formation = takes::own_formation();
  return {
      declare({"place", "Deploy a formation on or next to your towns", kOnMap}, plan_place,
              formation, deployment_area()),
      declare({"transfer", "Move a unit between formations before play", kWithUnits}, plan_transfer,
              unit_to_transfer(), other_formation()),
      declare({"ready", "Say that you are ready to begin"}, plan_ready),
      declare({"move", "Take a step; into the enemy, it scouts", kOnMap}, plan_step<Step::MOVE>,
              formation, step_area(Step::MOVE)),
      declare({"attack", "Attack a watched area, or join this card's battle", kOnMap},
              plan_step<Step::ATTACK>, formation, step_area(Step::ATTACK)),
      declare({"end", "End the card with points unused", kOnMap}, plan_end),
      declare({"march", "Give a standing order to go there", kOnMap}, plan_march, formation,
              takes::area().asked_as({{"To an area or a town", Field::Type::kArea}})),
      declare({"halt", "Cancel it", kOnMap}, plan_halt, formation),
      declare({"auto", "Have your cards spent on marches until something is met", kOnMap},
              plan_auto,
              optionally(choice<bool>("next word", {"Marching", Field::Type::kChoice},
                                      {{"on", true}, {"off", false}}))),
      declare({"resign", "Give up the campaign", kOnMap}, plan_resign),
  };
}

}  // namespace vedette::client
