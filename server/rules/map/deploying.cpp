#include "server/rules/map/deploying.h"

#include <algorithm>
#include <map>

#include "common/army/commands.h"
#include "common/chance/streams.h"
#include "common/crypto/draw.h"
#include "common/map/relations.h"
#include "common/orders/deployment.h"
#include "common/protocol/refusal.h"
#include "common/protocol/scenario_armies.h"
#include "server/rules/context/army_facts.h"
#include "server/rules/map/occupation.h"
#include "server/rules/platoon/careers.h"

namespace vedette::rules {
namespace {

/// Returns those of the areas that are on or next to the command's towns, or all of them if none
/// is.
std::vector<Area> near_home(const Board& board, const std::string& command,
                            const std::vector<Area>& areas) {
  std::vector<Area> near;
  std::ranges::copy_if(areas, std::back_inserter(near), [&](Area area) {
    return !command.empty() && any_of(board.towns(), [&](const wire::Town& town) {
      return town.command() == command &&
             (town.area() == area || board.adjacent(town.area(), area));
    });
  });
  return near.empty() ? areas : near;
}

/// Returns the server's suggestion for a secret deployment. Formations that the scenario puts in
/// legal areas stay there, as far as there is room.
std::vector<wire::Troops> deployed(RuleContext& context, Side side,
                                   const Repeated<wire::Troops>& army) {
  std::vector<wire::Troops> all{army.begin(), army.end()};
  std::vector<Area> vacant = deployment_zone(context.board(), side);
  std::map<Area, int> stacks;
  for (wire::Troops& troops : all) {
    if (deploys(troops) && (!std::ranges::binary_search(vacant, troops.area()) ||
                            ++stacks[troops.area()] > context.rules().stack_limit())) {
      troops.clear_area();
    }
  }
  for (wire::Troops& troops : all) {
    if (troops.area() != wire::NO_AREA) {
      continue;
    }
    std::erase_if(vacant, [&](Area area) {
      return stacks.contains(area) && stacks.at(area) >= context.rules().stack_limit();
    });
    const std::vector<Area> choices = near_home(context.board(), troops.command(), vacant);
    troops.set_area(choices[context.chance().pick(deployment_stream_of(side), choices.size())]);
    ++stacks[troops.area()];
  }
  return all;
}

}  // namespace

void raise_armies(RuleContext& context, const journal::Scenario& scenario) {
  for (const Side side : context.board().armies()) {
    if (const wire::Briefed* briefing = find_by(scenario.briefings(), &wire::Briefed::side, side)) {
      context.emit(facts::briefed(*briefing));
    }
    const Repeated<wire::Troops>& army = army_in(scenario, side);
    for (const wire::Troops& troops : context.rules().deployment() == wire::Rules::SECRET
                                          ? deployed(context, side, army)
                                          : std::vector<wire::Troops>{army.begin(), army.end()}) {
      if (troops.has_arrives()) {
        context.emit(facts::awaited(side, troops));
      } else {
        set_troops(context, side, troops);
      }
    }
  }
}

MaybeRefusal place(RuleContext& context, const Actor& actor, const wire::Place& order) {
  if (auto refusal = check_place(context.knowledge(actor), order)) {
    return refusal;
  }
  relocate(context, actor.side, *find_formation(context.army(actor.side), order.formation()),
           order.area(), wire::Moved::DEPLOYMENT);
  return kAllowed;
}

MaybeRefusal declare_ready(RuleContext& context, const Actor& actor, const wire::Ready& order) {
  if (auto refusal = check_ready(context.knowledge(actor))) {
    return refusal;
  }
  if (auto refusal = check_nonce(order)) {
    return refusal;
  }
  const bool is_side_seat = actor.command.empty();
  context.emit(is_side_seat ? facts::readied(actor.side)
                            : facts::command_readied(actor.side, actor.command));
  if (!order.nonce().empty()) {
    context.emit(is_side_seat ? facts::nonce_given(actor.side, order.nonce())
                              : facts::platoon_nonce_given(order.nonce()));
  }
  return kAllowed;
}

AutoStepResult await_deployment(RuleContext& context) {
  if (context.table().phase() != wire::Table::DEPLOYMENT) {
    return AutoStepResult::kNotDue;
  }
  for (const Side side : context.board().sides()) {
    if (!context.army(side).ready().empty() && !contains(context.table().ready(), side) &&
        unready_commands(context.board().setting(), context.army(side)).empty()) {
      context.emit(facts::readied(side));
      return AutoStepResult::kActed;
    }
  }
  if (!sides_yet_to(context.board(), context.table(), context.table().ready()).empty()) {
    return AutoStepResult::kWaiting;
  }
  begin_play(context, false);
  return AutoStepResult::kActed;
}

}  // namespace vedette::rules
