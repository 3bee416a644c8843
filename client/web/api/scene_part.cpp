#include <vector>

#include "client/seat/text/setbacks.h"
#include "client/seat/text/situation_text.h"
#include "client/web/api/actions.h"
#include "client/web/api/guide.h"
#include "client/web/api/parts.h"
#include "common/battle/battles.h"
#include "common/orders/authority.h"
#include "common/orders/deployment.h"
#include "common/orders/knowledge.h"
#include "common/orders/pace.h"
#include "common/orders/standing_orders.h"
#include "common/rulebook/house_rules.h"
#include "common/terms/repeated.h"
#include "common/text/phrases/campaign_text.h"

namespace vedette::web {
namespace {

/// The umpire is asked before any order that is given for a side.
Json order_action(const Sight& sight, const std::string& label, const std::string& order,
                  const std::string& question = "") {
  return plain_action(label, for_side_on_show(sight, order),
                      is_umpire(sight.state) ? fmt::format("Give this order for {}?",
                                                           side_name(sight.view.army().side()))
                                             : question);
}

Json duty_button(const Sight& sight, const Duty& duty) {
  using enum Duty::Kind;
  switch (duty.kind) {
    case kDeploy:
      return order_action(sight, "I am ready", "ready",
                          sight.view.has_army() && may_deploy(knowledge_of(sight))
                              ? "Begin with your army as it stands?"
                              : "");
    case kPlayCard:
      return order_action(sight, sight.state.seat.has_command() ? "Pass" : "End the card", "end");
    case kWriteOrders: return order_action(sight, "Seal orders", "seal");
    case kChooseReward: return platoon_link(fmt::format("{}'s reward", duty.platoon), duty.platoon);
    case kChooseDemotion:
      return platoon_link(fmt::format("{}'s sections", duty.platoon), duty.platoon);
    case kRollDice: return platoon_link(fmt::format("{}'s dice", duty.platoon), duty.platoon);
    case kAnswerTable: return platoon_link(fmt::format("{}'s choice", duty.platoon), duty.platoon);
    case kAnswerChallenge: return platoon_link("Answer " + duty.platoon, duty.platoon);
    case kReportBattle:
    case kAnswerOffer:
    case kSettleDispute: break;
  }
  return battle_link(fmt::format("Open battle {}", duty.battle), duty.battle);
}

/// The command of the ruling that would get play going, if any.
std::string_view ruling_due(const ClientState& state) {
  const wire::Table& table = state.view.table();
  if (table.has_ending()) {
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

/// For leaving the cards to the standing orders, or taking them back, where no duty calls for it.
Json pace_button(const Sight& sight) {
  const SideKnowledge knowledge = knowledge_of(sight);
  if (!sight.view.has_army() || check_running(knowledge.table) || knowledge.table.has_run()) {
    return nullptr;
  }
  if (has_sealed(knowledge)) {
    return order_action(sight, "Unseal", "unseal");
  }
  if (is_by_orders(knowledge.board.rules())) {
    return is_writing_orders(knowledge) && knowledge.table.phase() != wire::Table::ORDERS
               ? order_action(sight, "Seal orders", "seal")
               : Json{};
  }
  if (is_away(knowledge)) {
    return order_action(sight, "I am back", "away off");
  }
  if (!any_of(knowledge.army.formations(), [&](const Formation& formation) {
        return formation.has_destination() && leads(knowledge, formation);
      })) {
    return nullptr;
  }
  return marches_by_itself(knowledge)
             ? order_action(sight, "Stop marching", "auto off")
             : order_action(sight, "March on", "auto on",
                            "Spend your cards on your marches until something is met?");
}

Json buttons_json(const Sight& sight, const std::vector<Duty>& duties) {
  const ClientState& state = sight.state;
  Json buttons = Json::array();
  for (const Duty& duty : duties) {
    buttons.push_back(duty_button(sight, duty));
  }
  if (Json button = pace_button(sight); !button.is_null()) {
    buttons.push_back(std::move(button));
  }
  if (sight.view.table().card_number() == 0 && !briefing_text(state.board, sight.log).empty()) {
    buttons.push_back(plain_action("Briefing", "briefing"));
  }
  if (has_next_season(sight.view.table(), state.seat)) {
    buttons.push_back(plain_action("Go to the next season", "next-season"));
  }
  if (sight.view.audience() != wire::UMPIRE) {
    return buttons;
  }
  if (const std::string_view due = ruling_due(state); !due.empty()) {
    const std::vector<client::MenuItem> rulings =
        items_of(state, client::MenuEntry::Menu::kRulings);
    buttons.push_back(action_json(state, *find_by(rulings, &client::MenuItem::command, due)));
  } else if (const Battles& open = state.view.battles();
             duties.empty() && !open.empty() &&
             awaits_result(state.board, state.view.table(), open[0])) {
    buttons.push_back(battle_link("Enter results", open[0].number()));
  }
  return buttons;
}

Json setbacks_json(const ClientState& state) {
  Json list = Json::array();
  for (const auto& [report, text] : client::setbacks_of(state.log, state.seat.platoon())) {
    list.push_back({{"report", report}, {"text", text}});
  }
  return list;
}

}  // namespace

std::string position_mark(const ClientState& state) {
  const wire::View& view = state.view;
  return fmt::format("{} {} {}", view.revision(), view.truth().red_revision(),
                     view.truth().black_revision());
}

Json scene_part(const Sight& sight) {
  const ClientState& state = sight.state;
  const std::vector<Duty> duties =
      sight.is_past ? std::vector<Duty>{} : duties_of(state.board, sight.view, state.seat);
  return {{"prompt", client::situation_text(state.board, sight.view, state.seat)},
          {"isWanted", !duties.empty()},
          {"isOver", sight.view.table().has_ending()},
          {"buttons", sight.is_past ? Json::array() : buttons_json(sight, duties)},
          {"guide", guide_text(sight)},
          {"dispatch", dispatch_part(sight)},
          {"setbacks", setbacks_json(state)},
          {"position", position_mark(state)},
          {"field", field_part(sight)}};
}

}  // namespace vedette::web
