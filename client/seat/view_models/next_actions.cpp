#include "client/seat/view_models/next_actions.h"

#include <map>
#include <ranges>

#include <fmt/format.h>

#include "client/seat/view_models/realm_actions.h"
#include "client/seat/view_models/treaty_actions.h"
#include "common/army/commands.h"
#include "common/base/unicode.h"
#include "common/battle/battles.h"
#include "common/map/side_names.h"
#include "common/orders/authority.h"
#include "common/orders/duties.h"
#include "common/orders/pace.h"
#include "common/orders/standing_orders.h"
#include "common/orders/view_queries.h"
#include "common/protocol/repeated.h"
#include "common/reports/fact_traits.h"
#include "common/reports/undoing.h"
#include "common/rulebook/house_rules.h"
#include "common/text/phrases/campaign_text.h"

namespace vedette::client {
namespace {
MenuItem platoon_link(const std::string& label, const Duty& duty) {
  return {.label = label, .help = "", .platoon = duty.platoon};
}

MenuItem battle_link(const std::string& label, int battle) {
  return {.label = label, .help = "", .battle = battle};
}

MenuItem duty_action(const DisplayedView& displayed, const Duty& duty) {
  using enum Duty::Kind;
  switch (duty.kind) {
    case kDeploy:
      return order_action(displayed, plays_both_sides(displayed.state) ? "Begin" : "I am ready",
                          "ready", ready_question(displayed));
    case kPlayCard:
      return order_action(displayed, displayed.state.seat.has_command() ? "Pass" : "End the card",
                          "end");
    case kWriteOrders: return order_action(displayed, "Seal orders", "seal");
    case kChooseReward: return platoon_link(duty.platoon + "'s reward", duty);
    case kChooseDemotion: return platoon_link(duty.platoon + "'s sections", duty);
    case kRollDice: return platoon_link(duty.platoon + "'s dice", duty);
    case kAnswerTable: return platoon_link(duty.platoon + "'s choice", duty);
    case kAnswerChallenge: return platoon_link("Answer " + duty.platoon, duty);
    case kAnswerTreaty: return treaty_actions(displayed, duty.side).front();
    case kDecide:
      return decision_action(displayed, known_army(displayed.view, duty.side).dilemmas(0));
    case kReportBattle:
    case kAnswerOffer:
    case kSettleDispute: break;
  }
  return battle_link(fmt::format("Open battle {}", duty.battle), duty.battle);
}

/// Returns the action that hands the cards to the standing orders or takes them back, where no duty
/// calls for it.
std::optional<MenuItem> pace_action(const DisplayedView& displayed) {
  const SideKnowledge knowledge = knowledge_of(displayed);
  if (!displayed.view.has_army() || !is_allowed(check_running(knowledge.table)) ||
      knowledge.table.has_run()) {
    return std::nullopt;
  }
  if (const std::optional<PaceOrder> order = pace_order(knowledge)) {
    return order_action(displayed, capitalised(order->label), order->line, order->question);
  }
  if (is_by_orders(knowledge.board.rules()) && is_writing_orders(knowledge) &&
      knowledge.table.phase() != wire::Table::ORDERS) {
    return order_action(displayed, "Seal orders", "seal");
  }
  return std::nullopt;
}

bool has_round_to_pair(const ClientState& state) {
  const int rounds = state.board.rules().rounds();
  return rounds == 0 || state.view.table().league().round() < rounds;
}

/// Returns the command of the ruling that would get play going, or nothing.
std::string_view ruling_due(const ClientState& state) {
  const wire::Table& table = state.view.table();
  if (table.has_ending() || table.archived()) {
    return "";
  }
  if (table.paused()) {
    return "resume";
  }
  if (table.phase() == wire::Table::ORDERS || table.resting()) {
    return "run";
  }
  if (!is_ladder(state.board) || !state.view.battles().empty()) {
    return "";
  }
  if (table.phase() == wire::Table::DEPLOYMENT) {
    return "start";
  }
  return has_round_to_pair(state) ? "round" : "";
}

std::optional<MenuItem> umpires_action(const ClientState& state, bool has_duties) {
  if (const std::string_view due = ruling_due(state); !due.empty()) {
    const std::vector<MenuItem> rulings = items_of(state, MenuItemSpec::Menu::kRulings);
    return *find_by(rulings, &MenuItem::command, due);
  }
  const Battles& open = state.view.battles();
  if (!has_duties && !open.empty() && awaits_result(state.board, state.view.table(), open[0])) {
    return battle_link("Enter results", open[0].number());
  }
  return std::nullopt;
}
}  // namespace

std::vector<MenuItem> next_actions(const DisplayedView& displayed) {
  std::vector<MenuItem> actions;
  if (displayed.is_replay) {
    return actions;
  }
  const std::vector<Duty> duties = duties_in(displayed);
  for (const Duty& duty : duties) {
    actions.push_back(duty_action(displayed, duty));
    if (duty.kind == Duty::Kind::kAnswerTreaty) {
      actions.push_back(treaty_actions(displayed, duty.side).at(1));
    }
  }
  std::ranges::move(helping_actions(displayed), std::back_inserter(actions));
  if (const std::optional<MenuItem> action = pace_action(displayed)) {
    actions.push_back(*action);
  }
  if (has_fresh_briefing(displayed)) {
    actions.push_back({"Briefing", "", "briefing"});
  }
  if (has_next_season(displayed.view.table(), displayed.state.seat)) {
    actions.push_back({"Go to the next season", "", "next-season"});
  }
  const bool is_played_on = plays_both_sides(displayed.state) && !displayed.view.table().paused();
  if (displayed.view.audience() == wire::UMPIRE && !is_played_on) {
    if (const std::optional<MenuItem> action = umpires_action(displayed.state, !duties.empty())) {
      actions.push_back(*action);
    }
  }
  return actions;
}

MenuItem order_action(const DisplayedView& displayed, const std::string& label,
                      const std::string& line, const std::string& question) {
  return {
      .label = label,
      .help = "",
      .command = for_displayed_side(displayed, line),
      .question = is_umpire(displayed.state) && !plays_both_sides(displayed.state)
                      ? fmt::format("Give this order for {}?",
                                    side_name(displayed.state.board, displayed.view.army().side()))
                      : question};
}

std::string ready_question(const DisplayedView& displayed) {
  return can_deploy(displayed) && !plays_both_sides(displayed.state)
             ? "Begin with your army as it stands?"
             : "";
}

std::optional<PaceOrder> pace_order(const SideKnowledge& knowledge) {
  if (is_away(knowledge)) {
    return PaceOrder{"I am back", "away off"};
  }
  if (has_sealed(knowledge)) {
    return PaceOrder{.label = "unseal", .line = "unseal", .is_about_seal = true};
  }
  if (is_by_orders(knowledge.board.rules())) {
    return std::nullopt;
  }
  if (!any_of(knowledge.army.formations(), [&](const Formation& formation) {
        return formation.has_destination() && leads(knowledge, formation);
      })) {
    return std::nullopt;
  }
  return marches_by_itself(knowledge)
             ? PaceOrder{"stop marching", "auto off"}
             : PaceOrder{"march on", "auto on",
                         "Spend your cards on your marches until something is met?"};
}

bool has_order_to_undo(const ClientState& state) {
  if (!allows_undo(state.board) || state.view.table().archived()) {
    return false;
  }
  const bool is_alone = plays_alone(state);
  for (const wire::Report& report : state.log | std::views::reverse) {
    const wire::Fact& fact = report.fact();
    if (report.has_undone() || outlasts_undo(fact)) {
      continue;
    }
    const bool is_barrier = is_alone ? fact.has_fairness() && fact.fairness().key().empty()
                                     : traits_of(fact).bears_on_chance || fact.has_halted();
    if (is_barrier || fact.has_continued()) {
      return false;
    }
    if (is_alone ? report.by() == state.seat.name() : !report.by().empty()) {
      const bool is_step = fact.moved().cause() == wire::Moved::STEP &&
                           (fact.has_moved() || fact.has_part_paid() || fact.has_battle_opened() ||
                            fact.has_battle_joined());
      return is_alone || (is_step && report.by() == state.seat.name() && !is_umpire(state));
    }
  }
  return false;
}

bool has_fresh_briefing(const DisplayedView& displayed) {
  return displayed.view.table().card_number() == 0 &&
         !briefing_text(displayed.state.board, displayed.log).empty();
}

std::vector<MenuItem> timely_rulings(const ClientState& state) {
  const wire::Table& table = state.view.table();
  if (table.archived()) {
    return {};
  }
  const wire::Table::Phase phase = table.phase();
  const bool is_running = is_allowed(check_running(table));
  const std::map<std::string, bool> is_timely{
      {"pause", !table.paused()},
      {"resume", table.paused()},
      {"start", is_running && phase == wire::Table::DEPLOYMENT},
      {"run", is_running && !table.has_run() &&
                  (phase == wire::Table::ORDERS || phase == wire::Table::CARDS || table.resting())},
      {"extend", state.board.rules().has_deadline()},
      {"engage", phase != wire::Table::DEPLOYMENT},
      {"roll-table", phase != wire::Table::DEPLOYMENT},
      {"rewind", table.card_number() > 0 || table.has_ending()},
      {"reopen", table.ending().cause() == wire::Ending::RULING && !table.has_sequel()},
      {"fixture", is_ladder(state.board) || phase == wire::Table::BATTLES},
      {"round", has_round_to_pair(state)},
      {"add-platoon", !table.has_ending()},
      // More rounds reopen a ladder.
      {"rule", !table.has_ending() || table.ending().cause() == wire::Ending::ROUND_LIMIT}};
  std::vector<MenuItem> rulings = items_of(state, MenuItemSpec::Menu::kRulings);
  std::erase_if(rulings, [&is_timely](const MenuItem& ruling) {
    return is_timely.contains(ruling.command) && !is_timely.at(ruling.command);
  });
  return rulings;
}

}  // namespace vedette::client
