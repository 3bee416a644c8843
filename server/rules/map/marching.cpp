#include "server/rules/map/marching.h"

#include <optional>

#include "common/army/forces.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"
#include "common/orders/standing_orders.h"
#include "common/orders/subordinates.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/rulebook/house_rules.h"
#include "server/rules/context/order_facts.h"
#include "server/rules/map/dealing.h"
#include "server/rules/map/rota.h"
#include "server/rules/map/stepping.h"

namespace vedette::rules {
namespace {
template <typename Wanted>
bool any_marcher(const SideKnowledge& knowledge, Wanted wanted) {
  return any_of(knowledge.army.formations(), [&](const Formation& formation) {
    return formation.has_destination() && leads(knowledge, formation) && wanted(formation);
  });
}

bool has_marches(const SideKnowledge& knowledge) {
  return any_marcher(knowledge, [](const Formation& /*formation*/) { return true; });
}

bool is_automatic(const wire::Army& army, const std::string& command) {
  return command.empty() ? army.marching() == wire::AUTOMATIC
                         : contains(army.marching_commands(), command);
}

/// Returns the actors that march automatically. The side is last, since stopping it ends an alarm.
std::vector<Actor> marchers_of(const RuleContext& context, Side side) {
  std::vector<Actor> marchers;
  for (const std::string& command : context.army(side).marching_commands()) {
    marchers.push_back({.side = side, .command = command});
  }
  if (context.army(side).marching() == wire::AUTOMATIC) {
    marchers.push_back({.side = side});
  }
  return marchers;
}

/// Returns whether the rota has given the card to a command with no step to march, ahead of one
/// that has a step.
bool is_card_better_passed(const SideKnowledge& knowledge) {
  return knowledge.command.empty() && goes_by_rota(knowledge) &&
         any_marcher(knowledge, [&](const Formation& formation) {
           return formation.command() != knowledge.army.rota() &&
                  could_spend(knowledge, formation.command());
         });
}

}  // namespace

MaybeRefusal order_march(RuleContext& context, const Actor& actor, const wire::March& order) {
  const SideKnowledge knowledge = context.knowledge(actor);
  if (auto refusal = check_march(knowledge, order)) {
    return refusal;
  }
  context.emit(facts::march_ordered(
      actor.side, order,
      planned_route(knowledge, *find_formation(knowledge.army, order.formation()), stops_of(order),
                    context.routes(actor.side))));
  return kAllowed;
}

MaybeRefusal instruct(RuleContext& context, const Actor& actor, const wire::Instruction& order) {
  if (auto refusal = check_instruction(context.knowledge(actor), order)) {
    return refusal;
  }
  context.emit(facts::instructed(actor.side, order));
  return kAllowed;
}

MaybeRefusal set_marching(RuleContext& context, const Actor& actor, const wire::AutoMarch& order) {
  if (auto refusal = check_running(context.table())) {
    return refusal;
  }
  if (is_by_orders(context.rules())) {
    return with_untyped_message(
        refuse(
            Refusal::WRONG_PHASE,
            R"(At this pace your marches start with the next run. Say "seal" when they are written.)"),
        "At this pace your marches start with the next run. Seal your orders when they are "
        "written.");
  }
  if (order.on() == is_automatic(context.army(actor.side), actor.command)) {
    return refuse(Refusal::NOTHING_TO_DO, "Automatic marching is already {}.",
                  order.on() ? "on" : "off");
  }
  if (order.on() && !has_marches(context.knowledge(actor))) {
    return with_untyped_message(
        refuse(Refusal::NOTHING_TO_DO,
               R"(No formation has a march. Give one with "march FORMATION AREA".)"),
        "No formation has a march. Order one to march first.");
  }
  context.emit(facts::marching_changed(actor.side, actor.command,
                                       order.on() ? wire::AUTOMATIC : wire::BY_HAND));
  return kAllowed;
}

AutoStepResult stop_marches(RuleContext& context) {
  for (const Side side : context.board().sides()) {
    const bool alarmed = context.position().alarmed[side];
    for (const Actor& marcher : marchers_of(context, side)) {
      if (alarmed || !has_marches(context.knowledge(marcher))) {
        context.emit(facts::marching_changed(side, marcher.command,
                                             alarmed ? wire::MET_SOMETHING : wire::ALL_ARRIVED));
        return AutoStepResult::kActed;
      }
    }
  }
  return AutoStepResult::kNotDue;
}

std::optional<Actor> next_to_march(const RuleContext& context, Side side) {
  const std::vector<Actor> marchers = marchers_of(context, side);
  const auto found = std::find_if(marchers.rbegin(), marchers.rend(), [&](const Actor& marcher) {
    return has_legal_step(context.knowledge(marcher));
  });
  return found == marchers.rend() ? std::nullopt : std::optional{*found};
}

void march_on(RuleContext& context, const Actor& actor) {
  const SideKnowledge knowledge = context.knowledge(actor);
  const wire::Army& army = knowledge.army;
  const auto has_had_its_step = [&army](const Formation& formation) {
    return formation.finished() || contains(army.passed(), formation.command());
  };
  const bool has_only_free_points = army.points() == 0 && points_left(army) > 0;
  if (const std::optional<Step> step = context.routes(actor.side).next_step(knowledge)) {
    resolve_step(context, actor.side, *step);
  } else if (is_card_better_passed(knowledge)) {
    pass(context, actor.side, army.rota());
  } else if (!has_only_free_points && !any_marcher(knowledge, has_had_its_step)) {
    context.emit(facts::marching_changed(actor.side, actor.command, wire::HELD_UP));
  } else if (actor.command.empty()) {
    end_card(context, true);
  } else {
    pass(context, actor.side, actor.command);
  }
}

}  // namespace vedette::rules
