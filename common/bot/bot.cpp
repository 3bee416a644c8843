#include "common/bot/bot.h"

#include <algorithm>

#include "common/battle/battles.h"
#include "common/bot/dispositions.h"
#include "common/bot/plain_play.h"
#include "common/bot/planner.h"
#include "common/bot/upkeep.h"
#include "common/bot/written_orders.h"
#include "common/orders/duties.h"
#include "common/orders/knowledge.h"
#include "common/orders/steps.h"
#include "common/platoon/dice_tables.h"
#include "common/platoon/platoons.h"

namespace vedette::bot {
namespace {

/// It cannot go to the table, so it offers dice; and it takes its opponent's word for a result.
wire::BattleOrder battle_order(const Battle& battle) {
  wire::BattleOrder order;
  order.set_verb(battle.offer().has_result() ? wire::BattleOrder::CONFIRM
                                             : wire::BattleOrder::DICE);
  order.set_battle(battle.number());
  order.set_offer(battle.offer().serial());
  return order;
}

/// Only a better section is sure to add SP, and the weakest has the least to lose by being lost.
wire::Reward best_reward(const Board& board, const Platoon& platoon) {
  const auto drawback = [&](const wire::Reward& reward) {
    if (reward.kind() == wire::Reward::SECTION) {
      return static_cast<int>(find_item(platoon, reward.name())->class_());
    }
    return wire::VETERAN + (reward.kind() == wire::Reward::ROLL ? 0 : 1);
  };
  return std::ranges::min(reward_options(*find_faction(board, platoon.faction()), platoon), {},
                          drawback);
}

/// What it does to a roster's SP, roughly.
int gain_from(const TableEntry& option) {
  int gain = 0;
  for (const wire::Effect& effect : option.effects()) {
    if (effect.verb() == wire::Effect::CHANGE_CLASS) {
      gain += effect.by();
    } else if (!effect.has_men()) {
      gain += effect.has_item() ? 1 : -1;
    }
  }
  return gain;
}

/// It has no dice of its own.
wire::Response response_to(const wire::Faction& faction, const wire::Question& question) {
  wire::Response response;
  if (question.dice() > 0) {
    response.set_by_server(true);
  } else if (question.roll().subject() == wire::Roll::NAME) {
    response.set_name(question.options(0));
  } else {
    const Repeated<TableEntry>& options = options_behind(faction, question);
    const auto best = std::max_element(options.begin(), options.end(),
                                       [](const TableEntry& one, const TableEntry& other) {
                                         return gain_from(one) < gain_from(other);
                                       });
    response.set_option(static_cast<int>(best - options.begin()) + 1);
  }
  return response;
}

wire::PlatoonOrder platoon_order(const Board& board, const wire::View& view, const Duty& duty,
                                 std::string_view own) {
  wire::PlatoonOrder order;
  order.set_platoon(duty.platoon);
  const Platoon& platoon = *known_platoon(view, duty.platoon);
  if (duty.task == Duty::Task::kChooseReward) {
    *order.mutable_reward() = best_reward(board, platoon);
  } else if (duty.task == Duty::Task::kRollDice || duty.task == Duty::Task::kAnswerTable) {
    *order.mutable_response() =
        response_to(*find_faction(board, platoon.faction()), platoon.question());
  } else if (duty.task == Duty::Task::kChooseDemotion) {
    order.mutable_demotion()->set_section(veteran_sections(platoon).back());
  } else {
    order.set_platoon(std::string{own});
    order.mutable_challenge()->set_verb(wire::Challenge::ACCEPT);
    order.mutable_challenge()->set_opponent(duty.platoon);
  }
  return order;
}

}  // namespace

std::optional<wire::Order> choose_order(const Board& board, const wire::View& view,
                                        std::span<const wire::Report> log, const wire::Seat& seat,
                                        const Character& character) {
  std::vector<Duty> duties = duties_of(board, view, seat);
  if (character.leaves_battles_until_halt && view.table().phase() != wire::Table::BATTLES) {
    std::erase_if(duties, [](const Duty& duty) { return duty.battle != 0; });
  }
  if (duties.empty()) {
    return std::nullopt;
  }
  const Duty& duty = duties.back();
  wire::Order order;
  const Outlook outlook = outlook_of(board, view, seat.command());
  const auto choose_step = character.level == Level::kEasy ? plain_step : planned_step;
  if (const Battle* battle = find_battle(view.battles(), duty.battle)) {
    *order.mutable_battle() = battle_order(*battle);
  } else if (!duty.platoon.empty()) {
    *order.mutable_platoon() = platoon_order(board, view, duty, seat.platoon());
  } else if (duty.task == Duty::Task::kDeploy) {
    order = deployment_order(outlook, character);
  } else if (const std::optional<wire::Order> upkeep = upkeep_order(outlook)) {
    order = *upkeep;
  } else if (duty.task == Duty::Task::kWriteOrders) {
    order = written_order(outlook, log, character);
  } else if (const std::optional<Step> step = choose_step(outlook, log, character.seed)) {
    *order.mutable_step() = *step;
  } else {
    order.mutable_end_card();
  }
  order.set_revision(view.revision());
  return order;
}

}  // namespace vedette::bot
