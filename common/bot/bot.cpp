#include "common/bot/bot.h"

#include <algorithm>

#include "common/battle/battles.h"
#include "common/bot/dispositions.h"
#include "common/bot/heuristic/planner.h"
#include "common/bot/plain_play.h"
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

wire::PlatoonOrder platoon_order(const SideKnowledge& knowledge, const Duty& duty,
                                 std::string_view own) {
  const Board& board = knowledge.board;
  wire::PlatoonOrder order;
  order.set_platoon(duty.platoon);
  const Platoon& platoon =
      *find_by(knowledge.table.has_league() ? knowledge.table.league().platoons()
                                            : knowledge.army.platoons(),
               &Platoon::name, duty.platoon);
  if (duty.kind == Duty::Kind::kChooseReward) {
    *order.mutable_reward() = best_reward(board, platoon);
  } else if (duty.kind == Duty::Kind::kRollDice || duty.kind == Duty::Kind::kAnswerTable) {
    *order.mutable_response() =
        response_to(*find_faction(board, platoon.faction()), platoon.question());
  } else if (duty.kind == Duty::Kind::kChooseDemotion) {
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
          : choose_order(knowledge_of(board, view, seat.command()), log, seat.platoon());
  if (order) {
    order->set_revision(view.revision());
  }
  return order;
}

std::optional<wire::Order> Bot::choose_order(const SideKnowledge& knowledge,
                                             std::span<const wire::Report> log,
                                             std::string_view platoon) {
  std::vector<Duty> duties = players_duties(knowledge, platoon);
  if (character_.leaves_battles_until_halt && knowledge.table.phase() != wire::Table::BATTLES) {
    std::erase_if(duties, [](const Duty& duty) { return duty.battle != 0; });
  }
  if (duties.empty()) {
    return std::nullopt;
  }
  const Duty& duty = duties.back();
  wire::Order order;
  if (const Battle* battle = find_battle(knowledge.battles, duty.battle)) {
    *order.mutable_battle() = battle_order(*battle);
  } else if (!duty.platoon.empty()) {
    *order.mutable_platoon() = platoon_order(knowledge, duty, platoon);
  } else if (duty.kind == Duty::Kind::kDeploy) {
    order = deployment_order(brief_on(knowledge, log), character_);
  } else if (const std::optional<wire::Order> upkeep = upkeep_order(knowledge, character_.level)) {
    order = *upkeep;
  } else if (duty.kind == Duty::Kind::kWriteOrders) {
    order = written_order(brief_on(knowledge, log), character_);
  } else if (const std::optional<Step> step = choose_step(knowledge, log)) {
    *order.mutable_step() = *step;
  } else {
    order.mutable_end_card();
  }
  return order;
}

Brief Bot::brief_on(const SideKnowledge& knowledge, std::span<const wire::Report> log) {
  atlas_.open(knowledge.board);
  return {knowledge, log, analyst_.assess(knowledge, log), atlas_};
}

bool Bot::has_ally_better_step(const SideKnowledge& knowledge, std::span<const wire::Report> log) {
  if (knowledge.command.empty() || knowledge.table.allowance().kind() != wire::Allowance::POINTS ||
      knowledge.army.points() == 0) {
    return false;
  }
  SideKnowledge side = knowledge;
  side.command = {};
  // By worth, whatever the level and the seed, so that two bots agree on whose point it is.
  const std::vector<WeighedStep> steps = weigh_steps(brief_on(side, log));
  const auto best = std::ranges::max_element(steps, {}, &WeighedStep::worth);
  return best != steps.end() && best->worth > 0 && !leads(knowledge, *best->formation);
}

std::optional<Step> Bot::choose_step(const SideKnowledge& knowledge,
                                     std::span<const wire::Report> log) {
  // A bot is quicker than any ally with a phone, and would otherwise take every shared point.
  if (has_ally_better_step(knowledge, log)) {
    return std::nullopt;
  }
  const Brief brief = brief_on(knowledge, log);
  switch (character_.level) {
    case Level::kEasy: return plain_step(brief, character_.seed);
    case Level::kNormal: return planned_step(brief, character_.seed);
    case Level::kHard: return judged_step(brief, judge_);
  }
  return std::nullopt;
}

}  // namespace vedette::bot
