// A side's orders on the map.
#include <algorithm>

#include "client/seat/commands/catalogue.h"
#include "client/seat/commands/parameters.h"
#include "common/battle/battles.h"
#include "common/crypto/digest.h"
#include "common/crypto/draw.h"
#include "common/map/relations.h"
#include "common/map/side_names.h"
#include "common/orders/deployment.h"
#include "common/orders/steps.h"
#include "common/orders/treaties.h"
#include "common/text/phrases/phrases.h"

namespace vedette::client {
namespace {

Parameter<Area> deployment_area() {
  return {takes::area().syntax, [](ParseState& parse) {
            const Board& board = parse.context.state.board;
            return parse.arguments.area(board, deployment_zone(board, parse.side));
          }};
}

CommandPlan plan_place(const CommandContext& context, const Formation& formation, Area area) {
  wire::Order order;
  order.mutable_place()->set_formation(formation.name());
  order.mutable_place()->set_area(area);
  return {.request = order_request(context, order)};
}

CommandPlan plan_ready(const CommandContext& context) {
  wire::Order order;
  // The umpire's nonce would not be the side's own.
  order.mutable_ready()->set_nonce(
      context.state.seat.audience() == wire::UMPIRE ? "" : random_bytes(kNonceBytes));
  const bool speaks_for_others = is_side(context.side) && !context.platoon.empty() &&
                                 context.command.empty() &&
                                 knowledge_of(context).army.platoons_size() > 1 &&
                                 is_allowed(check_ready(knowledge_of(context)));
  return {.request = order_request(context, order),
          .question =
              speaks_for_others
                  ? fmt::format(
                        "That says it for all of {}, your team-mates too. Is the whole side ready?",
                        side_name(context.state.board, context.side))
                  : ""};
}

std::string attack_question(const SideKnowledge& knowledge, const Formation& formation, Area area) {
  const std::string attacker =
      fmt::format("{} ({} SP)", formation.name(), sp_of(formation.units()));
  if (const Battle* battle = allys_battle_at(knowledge, area)) {
    return fmt::format(
        "Join battle {} with {}, on the side of {}?", battle->number(), attacker,
        side_name(knowledge.board, party_to_help(knowledge.table, *battle, knowledge.army.side())));
  }
  if (const Battle* battle = joinable_battle(knowledge, area)) {
    return fmt::format("Join battle {} with {}?", battle->number(), attacker);
  }
  const wire::Sighting* sighting = find_by(knowledge.army.sightings(), &wire::Sighting::area, area);
  std::string seen;
  if (sighting != nullptr) {
    seen = fmt::format(" Seen there {}: {}.", age_phrase(*sighting, knowledge.table),
                       brief_sighting_phrase(*sighting));
  }
  return fmt::format("Attack {} with {}?{}", place_phrase(knowledge.board, area), attacker, seen);
}

std::vector<Area> areas_open_to(const CommandContext& context, const Formation& formation,
                                Step::Verb verb) {
  std::vector<Area> areas;
  for (const Step& step : legal_steps(knowledge_of(context), formation)) {
    if (step.verb() == verb) {
      areas.push_back(step.area());
    }
  }
  return areas;
}

Parameter<Area> step_area(Step::Verb verb) {
  return {takes::area().syntax, [verb](ParseState& parse) {
            return parse.arguments.area(parse.context.state.board,
                                        areas_open_to(parse.context, *parse.formation, verb));
          }};
}

template <Step::Verb kVerb>
CommandPlan plan_step(const CommandContext& context, const Formation& formation, Area area) {
  wire::Order order;
  *order.mutable_step() = make_step(kVerb, formation.name(), area);
  const bool asks = kVerb == Step::ATTACK && !plays_alone(context.state) &&
                    (contains(areas_open_to(context, formation, kVerb), area) ||
                     contains(battles_to_help_in(knowledge_of(context), formation), area));
  return {.request = order_request(context, order),
          .question = asks ? attack_question(knowledge_of(context), formation, area) : ""};
}

std::string end_question(const SideKnowledge& knowledge) {
  if (knowledge.command.empty()) {
    return fmt::format("End the card with {} unused?", points_phrase(knowledge.army));
  }
  return fmt::format("Pass for {}, and leave {} to your allies?", knowledge.command,
                     points_phrase(knowledge.army));
}

CommandPlan plan_end(const CommandContext& context) {
  const SideKnowledge knowledge = knowledge_of(context);
  wire::Order order;
  order.mutable_end_card();
  return {.request = order_request(context, order),
          .question = is_allowed(check_may_end(knowledge)) && !plays_alone(context.state)
                          ? end_question(knowledge)
                          : ""};
}

Parameter<Area> line_of_retreat() {
  return {{"AREA", {{"To", FormField::Type::kChoice}}}, [](ParseState& parse) {
            const Board& board = parse.context.state.board;
            const std::span<const Area> ways = board.neighbours(parse.formation->area());
            return parse.arguments.area(board, {ways.begin(), ways.end()});
          }};
}

CommandPlan plan_retreat(const CommandContext& context, const Formation& formation, Area area) {
  wire::Order order;
  order.mutable_retreat()->set_formation(formation.name());
  order.mutable_retreat()->set_area(area);
  return {.request = order_request(context, order)};
}

CommandPlan plan_resign(const CommandContext& context) {
  const Board& board = context.state.board;
  const std::vector<Side> rivals =
      rivals_of(sides_left(board, context.state.view.table()), knowledge_of(context).army.side());
  wire::Order order;
  order.mutable_resign();
  const std::string question =
      rivals.size() == 1
          ? fmt::format("Resign the whole campaign to {}?", side_name(board, rivals.front()))
          : "Leave the campaign? Your formations will go, your towns will turn neutral, and the "
            "others will play on.";
  return {.request = order_request(context, order),
          .question = context.command.empty() ? question : ""};
}

}  // namespace

std::vector<CommandSpec> map_commands() {
  using enum ModeScope;
  const auto formation = takes::own_formation();
  return {
      declare({"place", "Deploy a formation on or next to your towns", kOnMap}, plan_place,
              formation, deployment_area()),

      declare({"ready", "Say that you are ready to begin"}, plan_ready),
      declare({"move", "Take a step; into the enemy, it scouts", kOnMap}, plan_step<Step::MOVE>,
              formation, step_area(Step::MOVE)),
      declare({"attack", "Attack a watched area, or join a battle", kOnMap},
              plan_step<Step::ATTACK>, formation, step_area(Step::ATTACK)),
      declare({"end", "End the card with points unused; a command passes", kOnMap}, plan_end),

      declare({"retreat", "Say where a defender is to go if it is beaten", kOnMap}, plan_retreat,
              formation, line_of_retreat()),
      declare({"resign", "Give up the campaign", kOnMap}, plan_resign),
  };
}

}  // namespace vedette::client
