#include "common/bot/bot.h"

#include <algorithm>

#include "common/battle/battles.h"
#include "common/bot/dispositions.h"
#include "common/bot/plain_play.h"
#include "common/bot/planning/planner.h"
#include "common/bot/upkeep.h"
#include "common/bot/written_orders.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"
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
  *response.mutable_question() = question.roll();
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

wire::PlatoonOrder platoon_order(const Outlook& outlook, const Duty& duty, std::string_view own) {
  const Board& board = outlook.board;
  wire::PlatoonOrder order;
  order.set_platoon(duty.platoon);
  const Platoon& platoon = *find_by(
      outlook.table.has_league() ? outlook.table.league().platoons() : outlook.army.platoons(),
      &Platoon::name, duty.platoon);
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

std::optional<wire::Order> Bot::choose_order(const Board& board, const wire::View& view,
                                             std::span<const wire::Report> log,
                                             const wire::Seat& seat) {
  std::optional<wire::Order> order =
      duties_of(board, view, seat).empty()
          ? std::nullopt
          : choose_order(outlook_of(board, view, seat.command()), log, seat.platoon());
  if (order) {
    order->set_revision(view.revision());
  }
  return order;
}

std::optional<wire::Order> Bot::choose_order(const Outlook& outlook,
                                             std::span<const wire::Report> log,
                                             std::string_view platoon) {
  std::vector<Duty> duties = players_duties(outlook, platoon);
  if (character_.leaves_battles_until_halt && outlook.table.phase() != wire::Table::BATTLES) {
    std::erase_if(duties, [](const Duty& duty) { return duty.battle != 0; });
  }
  if (duties.empty()) {
    return std::nullopt;
  }
  const Duty& duty = duties.back();
  wire::Order order;
  if (const Battle* battle = find_battle(outlook.battles, duty.battle)) {
    *order.mutable_battle() = battle_order(*battle);
  } else if (!duty.platoon.empty()) {
    *order.mutable_platoon() = platoon_order(outlook, duty, platoon);
  } else if (duty.task == Duty::Task::kDeploy) {
    order = deployment_order(brief_on(outlook, log), character_);
  } else if (const std::optional<wire::Order> upkeep = upkeep_order(outlook, character_.level)) {
    order = *upkeep;
  } else if (duty.task == Duty::Task::kWriteOrders) {
    order = written_order(brief_on(outlook, log), character_);
  } else if (const std::optional<Step> step = choose_step(outlook, log)) {
    *order.mutable_step() = *step;
  } else {
    order.mutable_end_card();
  }
  return order;
}

Brief Bot::brief_on(const Outlook& outlook, std::span<const wire::Report> log) {
  atlas_.open(outlook.board);
  return {outlook, log, analyst_.assess(outlook, log), atlas_};
}

bool Bot::has_ally_better_step(const Outlook& outlook, std::span<const wire::Report> log) {
  if (outlook.command.empty() || outlook.table.allowance().kind() != wire::Allowance::POINTS ||
      outlook.army.points() == 0) {
    return false;
  }
  Outlook side = outlook;
  side.command = {};
  // By worth, whatever the level and the seed, so that two bots agree on whose point it is.
  const std::vector<WeighedStep> steps = weigh_steps(brief_on(side, log));
  const auto best = std::ranges::max_element(steps, {}, &WeighedStep::worth);
  return best != steps.end() && best->worth > 0 && !leads(outlook, *best->formation);
}

std::optional<Step> Bot::choose_step(const Outlook& outlook, std::span<const wire::Report> log) {
  // A bot is quicker than any ally with a phone, and would otherwise take every shared point.
  if (has_ally_better_step(outlook, log)) {
    return std::nullopt;
  }
  const Brief brief = brief_on(outlook, log);
  switch (character_.level) {
    case Level::kEasy: return plain_step(brief, character_.seed);
    case Level::kNormal: return planned_step(brief, character_.seed);
    case Level::kHard: return judged_step(brief, judge_);
  }
  return std::nullopt;
}

}  // namespace vedette::bot
