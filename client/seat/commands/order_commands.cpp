// A side's standing orders, and the leaving of play to them.

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "client/seat/text/intention_text.h"
#include "common/army/commands.h"
#include "common/base/unicode.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "common/orders/authority.h"
#include "common/orders/pace.h"
#include "common/orders/standing_orders.h"
#include "common/rulebook/house_rules.h"
#include "common/text/phrases/orders_text.h"

namespace vedette::client {
namespace {

Parameter<std::vector<Area>> stops() {
  return {takes::area()
              .shown_as("AREA...")
              .asked_as({{"To an area or a town", FormField::Type::kArea}})
              .syntax,
          [](ParseState& parse) {
            std::vector<Area> areas{parse.arguments.area(parse.context.state.board)};
            while (!parse.arguments.empty()) {
              areas.push_back(parse.arguments.area(parse.context.state.board));
            }
            return areas;
          }};
}

Parameter<wire::Stance> stance() {
  std::vector<std::pair<std::string, wire::Stance>> words;
  words.reserve(kStances.size());
  for (const wire::Stance one : kStances) {
    words.emplace_back(stance_word(one), one);
  }
  return choice<wire::Stance>(
      "stance", {"Stance", FormField::Type::kChoice, stance_word(wire::STEADY)}, words);
}

Parameter<std::optional<bool>> on_or_off(const std::string& label) {
  return optionally(
      choice<bool>("next word", {label, FormField::Type::kChoice}, {{"on", true}, {"off", false}}));
}

CommandPlan plan_march(const CommandContext& context, const Formation& formation,
                       const std::vector<Area>& areas) {
  wire::Order order;
  *order.mutable_march() = make_march(formation.name(), areas);
  return {.request = order_request(context, order)};
}

CommandPlan plan_halt(const CommandContext& context, const Formation& formation) {
  return plan_march(context, formation, {});
}

wire::Order instruction_for(const Formation& formation) {
  wire::Order order;
  order.mutable_instruction()->set_formation(formation.name());
  return order;
}

CommandPlan plan_hold(const CommandContext& context, const Formation& formation) {
  wire::Order order = instruction_for(formation);
  order.mutable_instruction()->mutable_hold();
  return {.request = order_request(context, order)};
}

CommandPlan plan_stance(const CommandContext& context, const Formation& formation,
                        wire::Stance chosen) {
  wire::Order order = instruction_for(formation);
  order.mutable_instruction()->set_stance(chosen);
  return {.request = order_request(context, order)};
}

CommandPlan plan_first(const CommandContext& context, const Formation& formation,
                       std::optional<bool> on) {
  wire::Order order = instruction_for(formation);
  order.mutable_instruction()->set_first(on.value_or(true));
  return {.request = order_request(context, order)};
}

CommandPlan plan_auto(const CommandContext& context, std::optional<bool> on) {
  wire::Order order;
  order.mutable_auto_march()->set_on(on.value_or(true));
  return {.request = order_request(context, order)};
}

/// Returns text such as "3 of your 5 formations will march."
std::string marches_sentence(const SideKnowledge& knowledge) {
  int all = 0;
  int marching = 0;
  for (const Formation& formation : knowledge.army.formations()) {
    all += manoeuvres(knowledge, formation) ? 1 : 0;
    marching += manoeuvres(knowledge, formation) && formation.has_destination() ? 1 : 0;
  }
  return marching == 0
             ? "No formation of yours has a march."
             : fmt::format("{} of your {} will march.", marching, count_of(all, "formation"));
}

std::string seal_question(const SideKnowledge& knowledge) {
  const std::vector<Side> rivals =
      rivals_of(sides_left(knowledge.board, knowledge.table), knowledge.army.side());
  const bool is_last =
      rivals_of(sides_yet_to(knowledge.board, knowledge.table, knowledge.table.sealed()),
                knowledge.army.side())
          .empty() &&
      knowledge.table.phase() == wire::Table::ORDERS &&
      (knowledge.command.empty() ||
       commands_left(knowledge.board.setting(), knowledge.army, knowledge.army.sealed()).size() ==
           1);
  return std::string{trim(fmt::format(
      "Seal your orders? {} {} {}", marches_sentence(knowledge),
      is_last
          ? fmt::format("{} sealed, so the run is played at once.",
                        rivals.size() == 1 ? side_subject(knowledge.board, rivals.front(), "has")
                                           : "The others have")
          : "You can unseal them until the run.",
      short_run_sentence(knowledge)))};
}

template <bool kOn>
CommandPlan plan_seal(const CommandContext& context) {
  const SideKnowledge knowledge = knowledge_of(context);
  wire::Order order;
  order.mutable_seal()->set_on(kOn);
  return {.request = order_request(context, order),
          .question = kOn && !plays_alone(context.state) && is_allowed(check_seal(knowledge, kOn))
                          ? seal_question(knowledge)
                          : ""};
}

CommandPlan plan_away(const CommandContext& context, std::optional<bool> on) {
  const SideKnowledge knowledge = knowledge_of(context);
  // A seal from any platoon serves for its side, so one that is away must not seal for the rest.
  if (is_by_orders(knowledge.board.rules()) && !context.platoon.empty() &&
      context.command.empty() && !is_proxy(context) && !is_away(knowledge)) {
    wire::Request request;
    request.mutable_attend()->set_seat(context.state.seat.name());
    request.mutable_attend()->set_is_present(!on.value_or(true));
    request.mutable_attend()->set_is_lasting(true);
    return {.request = request,
            .question = on.value_or(true)
                            ? "Be absent from club nights until you say otherwise? Your team-mates "
                              "still write and seal the side's orders."
                            : ""};
  }
  wire::Order order;
  order.mutable_away()->set_on(on.value_or(true));
  const std::string question =
      is_by_orders(knowledge.board.rules())
          ? "Have your orders count as sealed for every run until you are back? Everyone is told. "
          : "Have your cards played on your standing orders until you are back? ";
  const bool asks = order.away().on() && is_allowed(check_away(knowledge, true));
  return {.request = order_request(context, order),
          .question = asks ? question + marches_sentence(knowledge) : ""};
}

}  // namespace

std::vector<CommandSpec> order_commands() {
  using enum ModeScope;
  const auto formation = takes::own_formation();
  return {
      declare({"march", "Give a standing order to go there, by any waypoints", kOnMap}, plan_march,
              formation, stops()),
      declare({"halt", "Cancel it", kOnMap}, plan_halt, formation),
      declare({"hold", "Keep a formation where it is, and bring it back after a victory", kOnMap},
              plan_hold, formation),
      declare({"stance", "Say what it does about an enemy in its way", kOnMap}, plan_stance,
              formation, stance()),
      declare({"first", "Give it first call on the points", kOnMap}, plan_first, formation,
              on_or_off("First call")),
      declare({"auto", "Have your cards spent on marches until something is met", kOnMap},
              plan_auto, on_or_off("Marching")),
      declare({"away", "Have your cards played on your orders, whatever is met", kOnMap}, plan_away,
              on_or_off("Away")),
      declare({"seal", "Say that your orders for the next run are written", kOnMap},
              plan_seal<true>),
      declare({"unseal", "Take that back, to change them", kOnMap}, plan_seal<false>),
  };
}

}  // namespace vedette::client
