#include "common/bot/bot.h"

#include <algorithm>

#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/bot/deployment.h"
#include "common/bot/detachments.h"
#include "common/bot/diplomacy.h"
#include "common/bot/easy_level.h"
#include "common/bot/greedy_plan.h"
#include "common/bot/heuristic/step_evaluator.h"
#include "common/bot/realm_policy.h"
#include "common/bot/retreat_choice.h"
#include "common/bot/upkeep.h"
#include "common/bot/written_orders.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"
#include "common/orders/standing_orders.h"
#include "common/orders/steps.h"
#include "common/platoon/dice_tables.h"
#include "common/platoon/platoons.h"
#include "common/rulebook/house_rules.h"

namespace vedette::bot {
namespace {

/// The bot cannot play at the table, so it offers dice, and takes its opponent's word for a result.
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

/// Returns roughly what the option does to a roster's SP.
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

/// Answers a table's question. The bot has no dice, so it asks the server to roll.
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

CardAction step_or_end(const std::optional<Step>& step) {
  return step ? CardAction{*step} : CardAction{};
}

wire::Order order_of(const CardAction& action) {
  wire::Order order;
  if (const auto* step = std::get_if<Step>(&action)) {
    *order.mutable_step() = *step;
  } else if (const auto* detach = std::get_if<wire::Detach>(&action)) {
    *order.mutable_detach() = *detach;
  } else {
    order.mutable_end_card();
  }
  return order;
}

/// A side's knowledge with some formations made garrisons, so that no level moves them.
class HeldBack {
 public:
  explicit HeldBack(const SideKnowledge& knowledge) : knowledge_(knowledge) {}

  void hold(const std::string& formation) {
    if (!army_) {
      army_ = knowledge_.army;
    }
    find_by(*army_->mutable_formations(), &Formation::name, formation)->set_garrison(true);
  }

  /// Returns the context with that knowledge. Its estimate of the enemy is unchanged.
  DecisionContext within(const DecisionContext& context) const {
    return {{knowledge_.board, knowledge_.table, army_ ? *army_ : knowledge_.army,
             knowledge_.battles, knowledge_.command},
            context.log,
            context.enemy,
            context.paths};
  }

 private:
  const SideKnowledge& knowledge_;
  std::optional<wire::Army> army_;
};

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
  if (options_.leaves_battles_until_halt && knowledge.table.phase() != wire::Table::BATTLES) {
    std::erase_if(duties, [](const Duty& duty) { return duty.battle != 0; });
  }
  if (duties.empty()) {
    return std::nullopt;
  }
  const Duty& duty = duties.back();
  wire::Order order;
  if (duties.front().kind == Duty::Kind::kDecide) {
    *order.mutable_decide() = best_decision(knowledge);
  } else if (const Battle* battle = find_battle(knowledge.battles, duty.battle)) {
    order = choose_in_battle(knowledge, log, *battle);
  } else if (duty.kind == Duty::Kind::kAnswerTreaty) {
    *order.mutable_treaty() = answer_to(knowledge, duty.side);
  } else if (!duty.platoon.empty()) {
    *order.mutable_platoon() = platoon_order(knowledge, duty, platoon);
  } else if (duty.kind == Duty::Kind::kDeploy) {
    order = deployment_order(context_of(knowledge, log), options_);
  } else if (const std::optional<wire::Order> upkeep = upkeep_order(knowledge, options_.level)) {
    order = *upkeep;
  } else if (duty.kind == Duty::Kind::kWriteOrders) {
    order = choose_written_order(knowledge, log);
  } else {
    order = order_of(choose_on_card(knowledge, log));
  }
  return order;
}

DecisionContext Bot::context_of(const SideKnowledge& knowledge, std::span<const wire::Report> log) {
  paths_.begin_decision(knowledge.board);
  return {knowledge, log, tracker_.update(knowledge, log), paths_};
}

bool Bot::has_ally_better_step(const SideKnowledge& knowledge, std::span<const wire::Report> log) {
  if (knowledge.command.empty() || knowledge.table.allowance().kind() != wire::Allowance::POINTS ||
      knowledge.army.points() == 0) {
    return false;
  }
  SideKnowledge side = knowledge;
  side.command = {};
  // Steps are compared by the heuristic alone, whatever the level and the seed, so that two bots
  // agree on whose point it is.
  const std::vector<ValuedStep> steps = evaluate_steps(context_of(side, log));
  const auto best = std::ranges::max_element(steps, {}, &ValuedStep::value);
  return best != steps.end() && best->value > 0 && !leads(knowledge, *best->formation);
}

wire::Order Bot::choose_in_battle(const SideKnowledge& knowledge, std::span<const wire::Report> log,
                                  const Battle& battle) {
  wire::Order order;
  if (const std::optional<wire::Retreat> retreat =
          options_.level == Level::kHard && !is_fixture(battle)
              ? next_retreat(context_of(knowledge, log), battle)
              : std::nullopt) {
    *order.mutable_retreat() = *retreat;
  } else {
    *order.mutable_battle() = battle_order(battle);
  }
  return order;
}

CardAction Bot::choose_on_card(const SideKnowledge& knowledge, std::span<const wire::Report> log) {
  // A bot is quicker than any ally with a phone, and would otherwise take every shared point.
  if (has_ally_better_step(knowledge, log)) {
    return {};
  }
  const DecisionContext whole = context_of(knowledge, log);
  HeldBack held{knowledge};
  for (const std::string& besieger : besiegers_of(knowledge, log)) {
    held.hold(besieger);
  }
  for (;;) {
    const DecisionContext context = held.within(whole);
    CardAction action = action_of_level(context, knowledge);
    if (std::holds_alternative<std::monostate>(action)) {
      action = step_or_end(step_towards_supply(context.knowledge));
    }
    const Step* step = std::get_if<Step>(&action);
    // A formation that is held back no longer counts in its stack, which may be full.
    if (step == nullptr || (!strays_from_supply(knowledge, *step) &&
                            can_step(knowledge, *find_formation(knowledge.army, step->formation()),
                                     step->verb(), step->area()))) {
      return action;
    }
    held.hold(step->formation());
  }
}

wire::Order Bot::choose_written_order(const SideKnowledge& knowledge,
                                      std::span<const wire::Report> log) {
  HeldBack held{knowledge};
  for (const std::string& besieger : besiegers_of(knowledge, log)) {
    if (const Formation& formation = *find_formation(knowledge.army, besieger);
        formation.has_destination() && leads(knowledge, formation)) {
      wire::Order order;
      *order.mutable_march() = make_march(besieger, {});
      return order;
    }
    held.hold(besieger);
  }
  const wire::Report& news = latest_news(log);
  if (const std::pair basis{news.number(), news.time()}; planned_on_ != basis) {
    const DecisionContext context = held.within(context_of(knowledge, log));
    plan_ = greedy_plan(context, options_);
    if (options_.level == Level::kHard) {
      plan_ = hard_plan(context, std::move(plan_), possible_detachments(knowledge, log), policy_);
    }
    // One command's first call on shared points would leave its team-mates standing.
    if (!knowledge.command.empty() && !is_under_rota(knowledge.board.rules())) {
      plan_.firsts.clear();
    }
    planned_on_ = basis;
  }
  return written_order(knowledge, plan_);
}

CardAction Bot::action_of_level(const DecisionContext& context, const SideKnowledge& whole_side) {
  switch (options_.level) {
    case Level::kEasy: return step_or_end(easy_step(context, options_.seed));
    case Level::kNormal: return step_or_end(normal_step(context, options_.seed));
    case Level::kHard:
      return hard_action(context, possible_detachments(whole_side, context.log), policy_);
  }
  return {};
}

}  // namespace vedette::bot
