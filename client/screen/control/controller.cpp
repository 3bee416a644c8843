#include "client/screen/control/controller.h"

#include <algorithm>
#include <ranges>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "client/screen/control/battle_keys.h"
#include "client/screen/control/common_keys.h"
#include "client/screen/control/dialog_keys.h"
#include "client/screen/control/forms.h"
#include "client/screen/control/map_keys.h"
#include "client/screen/control/order_keys.h"
#include "client/screen/control/platoon_keys.h"
#include "client/screen/control/view_switching.h"
#include "client/screen/keys.h"
#include "client/screen/screen_model.h"
#include "client/seat/commands/chat.h"
#include "client/seat/commands/interpreter.h"
#include "client/seat/state/client_state.h"
#include "client/seat/text/display_failure.h"
#include "common/base/unicode.h"
#include "common/crypto/draw.h"
#include "common/orders/view_queries.h"
#include "common/platoon/platoons.h"
#include "common/text/reports/sentences.h"

namespace vedette::screen {

namespace {

bool changes_things(const wire::Report& report) {
  return !is_routine(report) && !report.fact().has_said() && !report.fact().has_readied() &&
         !report.fact().has_command_readied() && !report.fact().has_command_passed();
}

}  // namespace

ScreenController::ScreenController(const ClientState& state, client::CommandInterpreter::Send send,
                                   std::optional<std::size_t> seen)
    : session_(state, std::move(send)),

      card_(state.view.table().card_number()) {
  UiState& ui = session_.ui();
  client::read_new_reports(state, read_);
  ui.new_from = seen.value_or(state.log.size());
  ui.new_until = state.log.size();
  const std::vector<FormationRow> formations = listed_formations(session_.model());
  ui.shows_platoons = is_ladder(state.board);
  if (!ui.shows_platoons) {
    const auto own = std::ranges::find_if(formations, [&state](const FormationRow& listed) {
      return leads(state.seat.command(), listed.formation->command());
    });
    ui.cursor = own == formations.end() ? state.board.towns()[0].area() : own->formation->area();
  }
  const std::vector<const Platoon*> platoons = known_platoons(state.view);
  ui.platoon = state.seat.has_platoon() || platoons.empty() ? state.seat.platoon()
                                                            : platoons.front()->name();
  guarded([&] { offer_dispatch(ui.new_from); });
}

void ScreenController::offer_dispatch(std::size_t reports_read) {
  const ClientState& state = session_.state();
  const std::optional<client::Dispatch> dispatch =
      client::unread_dispatch(knowledge_of(state), state.log, reports_read);
  // What the user is busy with stays, and the key for it is among the hints.
  if (const UiState& ui = session_.ui();
      dispatch && std::holds_alternative<std::monostate>(ui.page) && !ui.prompt && !ui.other_view) {
    show_dispatch(session_, *dispatch);
  }
}

void ScreenController::guarded(const std::function<void()>& act) {
  try {
    act();
  } catch (const client::BadCommand& bad) {
    session_.refuse(bad.what());
  } catch (const std::exception& error) {
    session_.refuse(client::display_failure(error).message());
  }
}

void ScreenController::press(Key key) {
  // The page or the replay may be what cannot be drawn, so the way back must not go through it.
  if (UiState& ui = session_.ui();
      has_failed_ && key == key::kEscape && !ui.prompt && !ui.question) {
    session_.close_page();
    ui.selected.reset();
    return guarded([this] { return_to_present(session_); });
  }
  guarded([&] { handle_key(key); });
}

void ScreenController::click(Point point) {
  guarded([&] { handle_click(point); });
}

const Canvas& ScreenController::draw(Size size, Time now) {
  try {
    redraw(size, now);
    has_failed_ = false;
  } catch (const std::exception& error) {
    has_failed_ = true;
    canvas_ = draw_failure(session_.ui(), size, client::display_failure(error).message());
  }
  return canvas_;
}

void ScreenController::handle_key(Key key) {
  sync_with_state();
  UiState& ui = session_.ui();
  ui.notice = {};
  const LineInput* const line = line_in_focus();
  const std::string before = line == nullptr ? "" : line->text();
  if (key == U':' && (line == nullptr || !is_typing_)) {
    return open_command_line();
  }
  if (ui.prompt) {
    // Before any question, which may have come while the line was being typed.
    press_in_prompt(*ui.prompt, key);
  } else if (ui.question) {
    press_in_question(*ui.question, key);
  } else {
    press_in_page(key);
  }
  is_typing_ = line != nullptr && line == line_in_focus() && key != key::kEnter &&
               !line->text().empty() && (is_typing_ || line->text() != before);
}

void ScreenController::paste(std::string_view text) {
  guarded([this] { sync_with_state(); });
  session_.ui().notice = {};
  text = trim(text);
  if (line_in_focus() == nullptr) {
    open_command_line();
    text.remove_prefix(text.starts_with(':') ? 1 : 0);
  }
  line_in_focus()->insert(text);
  is_typing_ = true;
}

void ScreenController::open_command_line() {
  UiState& ui = session_.ui();
  if (ui.question) {
    session_.answer(false);
  }
  // A form stays, since it holds the user's work.
  if (std::holds_alternative<Pager>(ui.page) || std::holds_alternative<MenuDialog>(ui.page)) {
    session_.close_page();
  }
  ui.prompt = InputPrompt{LineInput{}};
  is_typing_ = false;
}

LineInput* ScreenController::line_in_focus() {
  UiState& ui = session_.ui();
  if (ui.prompt) {
    return &ui.prompt->input;
  }
  FormDialog* form = ui.question ? nullptr : std::get_if<FormDialog>(&ui.page);
  return form == nullptr ? nullptr : screen::line_in_focus(*form);
}

void ScreenController::press_in_question(ConfirmDialog& question, Key key) {
  const DialogOutcome outcome = press_in(question, key, page_height());
  if (outcome != DialogOutcome::kStillOpen) {
    session_.answer(outcome == DialogOutcome::kAccepted);
  } else if (key == U's' && !question.alternative.empty()) {
    session_.take_alternative();
  }
}

void ScreenController::press_in_page(Key key) {
  auto& page = session_.ui().page;
  if (auto* pager = std::get_if<Pager>(&page)) {
    if (const int report = pager->replay_from; report != 0 && key == U'h') {
      page = {};
      replay_from_report(session_, report);
    } else if (press_in(*pager, key, page_height()) == DialogOutcome::kCancelled) {
      page = {};
    }
  } else if (auto* menu = std::get_if<MenuDialog>(&page)) {
    const DialogOutcome outcome = press_in(*menu, key);
    if (outcome == DialogOutcome::kAccepted && menu->checklist_for) {
      send_ticks(session_, *menu);
    } else if (outcome == DialogOutcome::kAccepted) {
      choose_from(session_, *menu, menu->row);
    } else if (outcome == DialogOutcome::kCancelled) {
      page = {};
    }
  } else if (auto* form = std::get_if<FormDialog>(&page)) {
    press_in_form(session_, *form, key);
  } else if (auto* battle = std::get_if<BattlePage>(&page)) {
    press_in_battle(session_, *battle, key);
  } else if (session_.ui().shows_platoons) {
    press_on_platoons(session_, key);
  } else {
    press_on_map(session_, key);
  }
}

void ScreenController::press_in_prompt(InputPrompt& prompt, Key key) {
  prompt.candidates.clear();
  const std::string line = prompt.input.text();
  if (key == key::kEscape || key == key::kEnter || (key == key::kBackspace && line.empty())) {
    const InputPrompt closed = *std::exchange(session_.ui().prompt, std::nullopt);
    if (key == key::kEnter && !trim(line).empty()) {
      submit(closed);
    }
  } else if (prompt.listener || prompt.amendment) {
    if (prompt.listener && (key == key::kTab || key == key::kBackTab)) {
      prompt.listener =
          next_among(listeners_for(session_.state(), session_.model().view.audience()),
                     *prompt.listener, key == key::kBackTab);
    }
    prompt.input.press(key);
  } else if (key == key::kTab) {
    const client::Completion completion =
        client::complete_line(session_.state(), line, displayed_side(session_.model()));
    prompt.input = LineInput{client::apply_completion(line, completion)};
    if (completion.candidates.size() > 1) {
      prompt.candidates = completion.candidates;
    }
  } else if ((key == key::kUp && prompt.history_offset < history_.size()) ||
             (key == key::kDown && prompt.history_offset > 0)) {
    prompt.history_offset = key == key::kUp ? prompt.history_offset + 1 : prompt.history_offset - 1;
    prompt.input = LineInput{
        prompt.history_offset == 0 ? "" : history_[history_.size() - prompt.history_offset]};
  } else {
    prompt.input.press(key);
  }
}

void ScreenController::submit(const InputPrompt& prompt) {
  if (session_.ui().question) {
    session_.answer(false);
  }
  const std::string line = prompt.input.text();
  const auto reopen = [this, prompt] {
    if (prompt.reopens_if_refused && !session_.ui().prompt) {
      session_.ui().prompt = prompt;
    }
  };
  if (prompt.listener) {
    session_.run_form(client::chat_command(session_.model().board, *prompt.listener, ""),
                      {{"Message", client::FormField::Type::kText, line}}, {}, reopen);
  } else if (const std::optional<wire::Result>& result = prompt.amendment) {
    const umpire::Amend amendment =
        client::amendment_of(session_.state(), result->battle(), *result);
    session_.run(client::plan_amendment(session_.state(), amendment, std::string{trim(line)}), {},
                 reopen);
  } else {
    std::erase(history_, line);
    history_.push_back(line);
    session_.run(line, {}, reopen);
  }
}

void ScreenController::handle_click(Point point) {
  const std::optional<ClickTarget> target = canvas_.target_at(point);
  if (!target) {
    return;
  }
  UiState& ui = session_.ui();
  const bool is_modal = ui.question || ui.prompt;
  const bool on_the_map = !is_modal && std::holds_alternative<std::monostate>(ui.page);
  const bool is_hint = point.y == canvas_.size().height - 1;
  sync_with_state();
  ui.notice = {};
  is_typing_ = false;
  if (const auto* key = std::get_if<Key>(&*target); key != nullptr && (is_hint || on_the_map)) {
    press(*key);
  } else if (const auto* row = std::get_if<ClickedRow>(&*target); row != nullptr && !is_modal) {
    click_row(row->index);
  } else if (const auto* area = std::get_if<Area>(&*target); area != nullptr && on_the_map) {
    click_area(session_, *area);
  } else if (const auto* formation = std::get_if<FormationName>(&*target);
             formation != nullptr && on_the_map) {
    select(session_, *formation);
  }
}

void ScreenController::click_row(int index) {
  auto& page = session_.ui().page;
  if (std::holds_alternative<std::monostate>(page)) {
    pick_platoon(session_, index);
  } else if (auto* menu = std::get_if<MenuDialog>(&page);
             menu != nullptr && index < std::ssize(menu->items)) {
    menu->row = index;
    if (!menu->checklist_for) {
      choose_from(session_, *menu, index);
    } else {
      press_in(*menu, U' ');
    }
  } else if (auto* form = std::get_if<FormDialog>(&page);
             form != nullptr && index < std::ssize(form->fields)) {
    form->row = index;
  } else if (auto* battle = std::get_if<BattlePage>(&page)) {
    battle->row = index;
    refresh_battle(session_, *battle);
    // A click on a tick box ticks it.
    if (index > 0 && has_platoons(session_.state().board)) {
      press_in_battle(session_, *battle, U' ');
    }
  }
}

void ScreenController::redraw(Size size, Time now) {
  sync_with_state();
  UiState& ui = session_.ui();
  const bool is_idle = ui.notice.text.empty() && !ui.prompt && !ui.question &&
                       std::holds_alternative<std::monostate>(ui.page);
  if (is_idle) {
    ui.notice = setback_notice(session_);
  }
  ScreenFrame frame = draw_frame(session_.state(), ui, size, now);
  if (is_idle) {
    ui.notice = {};
  }
  ui.origin = frame.origin;
  ui.log_scroll = frame.log_scroll;
  if (auto* pager = std::get_if<Pager>(&ui.page)) {
    pager->top = frame.page_top;
  }
  if (ui.question) {
    ui.question->top = frame.question_top;
  }
  canvas_ = std::move(frame.canvas);
}

void ScreenController::sync_with_state() {
  const ClientState& state = session_.state();
  UiState& ui = session_.ui();
  if (std::exchange(online_, state.online) != state.online) {
    ui.notice = {};
    if (!state.online) {
      session_.view_loader().clear();
      lost_at_ = state.log.size();
    } else if (state.log.size() > lost_at_) {
      std::tie(ui.new_from, ui.new_until) = std::pair{lost_at_, state.log.size()};
    } else {
      // A view that was chosen during the outage is still blank.
      refresh_live_view(session_);
    }
  }
  // The cursor goes along with a formation that moves while it is picked.
  const Formation* selected = selected_formation(session_.model());
  const std::optional<Area> selected_at =
      selected == nullptr ? std::nullopt : std::optional{selected->area()};
  if (std::exchange(selected_at_, selected_at) != selected_at && selected_at &&
      !can_deploy(session_.model())) {
    ui.cursor = *selected_at;
  }
  const std::span<const wire::Report> news = client::read_new_reports(state, read_);
  if (news.empty()) {
    return;
  }
  // On a ladder night the other tables report all the time, and the server refuses whatever has
  // really gone stale.
  if (ui.question && !(is_ladder(state.board) && state.seat.has_platoon()) &&
      std::ranges::any_of(news, changes_things)) {
    session_.answer(false);
    // The answer may be on its way, and one of the answers is also a step.
    ui.selected.reset();
    session_.refuse("Things changed while you were being asked, so nothing was sent.");
  }
  // A restore may have rewritten the logs that other views were made from.
  if (const auto restore = std::ranges::find_if(
          news, [](const wire::Report& report) { return report.fact().has_restored(); });
      restore != news.end()) {
    session_.view_loader().clear();
    return_to_present(session_);
    ui.notice = {fact_text(state.board, restore->fact()), true};
  }
  refresh_live_view(session_);
  if (std::ranges::any_of(
          news, [](const wire::Report& report) { return report.fact().has_run_ended(); })) {
    offer_dispatch(0);
  }
  if (auto* battle = std::get_if<BattlePage>(&ui.page)) {
    refresh_battle(session_, *battle);
  }
  // Whoever has been looking around with the arrows must not find that they now take steps.
  if (std::exchange(card_, state.view.table().card_number()) != state.view.table().card_number() &&
      !session_.model().is_replay && selected_at != ui.cursor) {
    ui.selected.reset();
  }
}

int ScreenController::page_height() const {
  constexpr int kRowsAroundPage = 6;
  return std::max(canvas_.size().height - kRowsAroundPage, 1);
}

}  // namespace vedette::screen
