#include "client/screen/draw/guidance.h"

#include "client/screen/keys.h"
#include "client/seat/commands/catalogue.h"
#include "client/seat/state/battle_history.h"
#include "client/seat/text/situation_text.h"
#include "client/seat/view_models/battle_form.h"
#include "client/seat/view_models/next_actions.h"
#include "common/battle/battles.h"
#include "common/battle/lineups.h"
#include "common/orders/deployment.h"
#include "common/orders/duties.h"
#include "common/orders/pace.h"
#include "common/orders/retreats.h"
#include "common/protocol/repeated.h"
#include "common/rulebook/house_rules.h"

namespace vedette::screen {
namespace {

using Hints = std::vector<KeyHint>;

void add(Hints& hints, const Hints& more) {
  hints.insert(hints.end(), more.begin(), more.end());
}

bool is_choice_due(const ScreenModel& model) {
  return any_of(duties_in(model),
                [](const Duty& duty) { return duty.kind == Duty::Kind::kDecide; });
}

std::string next_action(const ScreenModel& model) {
  const std::vector<Duty> duties = duties_in(model);
  if (any_of(duties, [](const Duty& duty) { return !duty.platoon.empty(); })) {
    return model.ui.shows_platoons ? " Press r." : " Press o.";
  }
  if (is_choice_due(model)) {
    return "";
  }
  if (model.ui.shows_platoons && !duties.empty() && duties.front().battle == 0) {
    return is_ladder(model.board) ? " Press d." : " Press o for the map.";
  }
  const Formation* selected = selected_formation(model);
  if ((can_deploy(model) || can_write_orders(model)) && selected != nullptr) {
    return fmt::format(" Where does {} go?", selected->name());
  }
  if (can_step(model)) {
    return selected == nullptr || offered_steps(model).empty()
               ? " Pick a formation by its number."
               : fmt::format(" Press a marked letter to move {}.", selected->name());
  }
  return any_of(duties, [](const Duty& duty) { return duty.battle != 0; }) ? " Press b." : "";
}

Hints battle_hints(const ScreenModel& model, const BattlePage& page) {
  const client::BattleForm form =
      battle_form_with(model.state, *known_battle(model.state, page.number), page.result);
  Hints hints;
  if (form.can_confirm) {
    hints.push_back({"c", "confirm", U'c'});
  }
  if (form.can_dispute) {
    hints.push_back({"x", "dispute", U'x'});
  }
  if (form.can_edit) {
    add(hints,
        {form.is_between_platoons ? KeyHint{"↑↓ Space", "tick", U' '} : KeyHint{"↑↓←→ 0-9", "edit"},
         {"Enter", form.is_open ? "send" : "amend", key::kEnter}});
    if (form.is_open) {
      hints.push_back({"d", "dice", U'd'});
    }
    hints.push_back(is_umpire(model.state) ? KeyHint{"v", "void", U'v'}
                                           : KeyHint{"g", "give up", U'g'});
  }
  if (viewable_battles(model.state, displayed_side(model)).size() > 1) {
    hints.push_back({"Tab", "next", key::kTab});
  }
  if (is_umpire(model.state) && viewable_battles(model.state, displayed_side(model)).size() > 1) {
    hints.push_back({"j", "jump", U'j'});
  }
  add(hints, {{"p", "print", U'p'}, {"s", "sheet", U's'}, {"Esc", "back", key::kEscape}});
  return hints;
}

Hints platoon_hints(const ScreenModel& model) {
  Hints hints{{"↑↓", "platoon", key::kDown}, {"Enter", "actions", key::kEnter}};
  if (has_next_season(model.view.table(), model.state.seat)) {
    hints.insert(hints.begin(), {"N", "next season", U'N'});
  }
  if (!is_ladder(model.board)) {
    hints.push_back({"o", "map", U'o'});
  }
  if (is_umpire(model.state)) {
    add(hints, {{"m", "rulings", U'm'}, {"i", "seats", U'i'}});
  }
  if (!viewable_battles(model.state, displayed_side(model)).empty()) {
    hints.push_back({"b", "battles", U'b'});
  }
  add(hints, {{"h", "history", U'h'},
              {"p", "print", U'p'},
              {"q", "quit", U'q'},
              {"f", "faction", U'f'},
              {"t", "talk", U't'},
              {":", "command", U':'},
              {"l", "log", U'l'},
              {"?", "help", U'?'}});
  return hints;
}

Hints campaign_hints(const ScreenModel& model) {
  Hints hints;
  if (has_next_season(model.view.table(), model.state.seat)) {
    hints.push_back({"N", "next season", U'N'});
  }
  const Formation* selected = selected_formation(model);
  if (selected != nullptr && model.view.has_army() && !can_deploy(model) &&
      (model.board.rules().reorganise() || model.view.army().has_replacements() ||
       may_have_to_retreat(knowledge_of(model), *selected))) {
    hints.push_back({"g", "regroup", U'g'});
  }
  if (has_fresh_briefing(model)) {
    hints.push_back({"n", "briefing", U'n'});
  }
  return hints;
}

Hints writing_hints(const KeyHint& pick, bool is_one_picked) {
  if (!is_one_picked) {
    return {pick, {"←↑↓→", "look"}, {"d", "seal", U'd'}};
  }
  return {pick,
          {"←↑↓→ Enter", "march there", key::kEnter},
          {">", "then there", U'>'},
          {"z", "stance", U'z'},
          {"d", "seal", U'd'}};
}

Hints pace_hints(const ScreenModel& model) {
  const SideKnowledge knowledge = knowledge_of(model);
  Hints hints;
  if (!model.view.has_army()) {
    return hints;
  }
  if (const std::optional<client::PaceOrder> order = client::pace_order(knowledge)) {
    hints.push_back(order->is_about_seal ? KeyHint{"d", order->label, U'd'}
                                         : KeyHint{"z", order->label, U'z'});
  }
  if (knowledge.table.has_runs() || is_away(knowledge)) {
    hints.push_back({"y", "dispatch", U'y'});
  }
  return hints;
}

Hints map_hints(const ScreenModel& model) {
  const std::size_t formations =
      model.view.has_army() ? static_cast<std::size_t>(model.view.army().formations_size()) : 0;
  const KeyHint pick{
      formations == 1 ? "1" : fmt::format("1-{}", std::min<std::size_t>(formations, 9)), "pick",
      key::kTab};
  const bool selected = selected_formation(model) != nullptr;
  Hints hints;
  if (is_choice_due(model)) {
    add(hints, {{":choices", "see the options", U':'}, {":decide", "choose", U':'}});
  }
  if (is_umpire(model.state)) {
    add(hints, {{"a", "switch view", U'a'}, {"m", "rulings", U'm'}, {"i", "seats", U'i'}});
  }
  if (can_deploy(model)) {
    add(hints, {pick,
                {"←↑↓→", "cursor"},
                {"Enter", selected ? "place" : "pick", key::kEnter},
                {"d", "done", U'd'}});
    if (offers(model.state, "transfer")) {
      hints.insert(hints.end() - 1,
                   {"g", model.board.rules().reorganise() ? "regroup" : "give a unit", U'g'});
    }
  } else if (model.view.has_army() && is_allowed(check_ready(knowledge_of(model)))) {
    hints.push_back({"d", "done: I am ready", U'd'});
  } else if (can_write_orders(model)) {
    add(hints, writing_hints(pick, selected));
  } else if (!offered_steps(model).empty()) {
    add(hints,
        {{"letter/arrow", "step"}, pick, {"Esc", "unpick", key::kEscape}, {"d", "done", U'd'}});
  } else if (can_step(model)) {
    add(hints, {pick, {"←↑↓→", "look"}, {"d", "done", U'd'}});
  } else {
    hints.push_back({"←↑↓→", "look"});
  }
  add(hints, campaign_hints(model));
  add(hints, pace_hints(model));
  if (!viewable_battles(model.state, displayed_side(model)).empty()) {
    hints.push_back({"b", "battles", U'b'});
  }
  if (has_platoons(model.board)) {
    hints.push_back({"o", "platoons", U'o'});
  }
  add(hints, {{"q", "quit", U'q'},
              {"u", "units", U'u'},
              {"t", "talk", U't'},
              {"h", "history", U'h'},
              {":", "command", U':'},
              {"l", "log", U'l'},
              {"p", "played", U'p'},
              {"?", "help", U'?'}});
  if (model.view.has_army() && !is_umpire(model.state) && !model.view.table().has_ending()) {
    hints.insert(hints.end() - 1, {"m", "march", U'm'});
  }
  return hints;
}

}  // namespace

StyledText situation_line(const ScreenModel& model) {
  if (!model.state.online) {
    return {"The server is away. Reconnecting… You can still look around.", kAlert};
  }
  if (model.is_replay) {
    return {fmt::format("Replay: card {}, step {} of {}.", model.view.table().card_number(),
                        model.log.size(), model.ui.other_view->log.size()),
            kAccent};
  }
  const bool on_the_map =
      std::holds_alternative<std::monostate>(model.ui.page) && !model.ui.question;
  const bool to_decide = !duties_in(model).empty();
  return {(model.ui.other_view
               ? fmt::format("As {}: ", side_name(model.board, model.view.army().side()))
               : "") +
              client::situation_text(model.board, model.view, model.state.seat) +
              (on_the_map ? next_action(model) : ""),
          to_decide ? kGood : kStrong};
}

Hints key_hints(const ScreenModel& model) {
  const UiState& ui = model.ui;
  if (ui.question) {
    Hints hints{{"y", "yes", U'y'}, {"n", "no", U'n'}};
    if (!ui.question->alternative.empty()) {
      hints.push_back({"s", ui.question->alternative, U's'});
    }
    if (!ui.question->details.empty()) {
      hints.push_back({"↑↓", "scroll"});
    }
    return hints;
  }
  if (const auto* pager = std::get_if<Pager>(&ui.page)) {
    Hints hints{{"↑↓", "scroll"}, {"Space", "next page", U' '}, {"Esc", "back", key::kEscape}};
    add(hints, pager->replay_from == 0 ? Hints{} : Hints{{"h", "replay it on the map", U'h'}});
    return hints;
  }
  if (const auto* menu = std::get_if<MenuDialog>(&ui.page)) {
    Hints hints = menu_hints();
    if (menu->checklist_for) {
      hints.insert(hints.begin() + 1, {"Space", "tick", U' '});
    }
    return hints;
  }
  if (const auto* form = std::get_if<FormDialog>(&ui.page)) {
    return form_hints(*form);
  }
  if (const auto* battle = std::get_if<BattlePage>(&ui.page)) {
    return battle_hints(model, *battle);
  }
  if (!model.is_replay) {
    return ui.shows_platoons ? platoon_hints(model) : map_hints(model);
  }
  Hints hints{{"←", "back", key::kLeft},
              {"→", "on", key::kRight},
              {"↑↓", "by card", key::kDown},
              {"Home", "start", key::kHome},
              {"End", "now", key::kEnd}};
  if (model.state.view.has_truth()) {
    hints.push_back({"a", "switch view", U'a'});
  }
  hints.push_back({"Esc", "leave", key::kEscape});
  return hints;
}

Hints menu_hints() {
  return {{"↑↓", "choose"}, {"Enter", "go", key::kEnter}, {"Esc", "back", key::kEscape}};
}

Hints form_hints(const FormDialog& form) {
  const bool is_choice = client::is_chosen(form.fields.at(static_cast<std::size_t>(form.row)).type);
  return {is_choice ? KeyHint{"←→", "change", key::kRight} : KeyHint{"type", "to fill in"},
          {"↑↓", "field", key::kTab},
          {"Enter", form.row + 1 == std::ssize(form.fields) ? "send" : "next", key::kEnter},
          {"Esc", "cancel", key::kEscape}};
}

std::string window_title(const ClientState& state) {
  std::string_view status = duties_of(state).empty() ? "Waiting" : "Your turn";
  if (state.view.table().has_ending()) {
    status = "Finished";
  }
  return fmt::format("{} - {} - Vedette", state.online ? status : "Server away", state.campaign);
}

}  // namespace vedette::screen
