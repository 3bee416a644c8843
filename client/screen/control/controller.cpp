#include "client/screen/control/controller.h"

#include <algorithm>
#include <ranges>
#include <span>
#include <string>
#include <tuple>
#include <utility>
#include <vector>

#include "client/screen/control/battle_keys.h"
#include "client/screen/control/dialog_keys.h"
#include "client/screen/control/forms.h"
#include "client/screen/control/lens.h"
#include "client/screen/control/map_keys.h"
#include "client/screen/control/order_keys.h"
#include "client/screen/control/page_keys.h"
#include "client/screen/control/platoon_keys.h"
#include "client/screen/keys.h"
#include "client/screen/scene.h"
#include "client/seat/commands/interpreter.h"
#include "client/seat/commands/talk.h"
#include "client/seat/picture/picture.h"
#include "client/seat/text/display_failure.h"
#include "common/base/unicode.h"
#include "common/crypto/draw.h"
#include "common/orders/knowledge.h"
#include "common/platoon/platoons.h"
#include "common/text/sentences.h"

namespace vedette::screen {

namespace {

bool changes_things(const wire::Report& report) {
  return !is_routine(report) && !report.fact().has_said() && !report.fact().has_readied() &&
         !report.fact().has_command_readied() && !report.fact().has_command_passed();
}

}  // namespace

Controller::Controller(const Picture& picture, client::Interpreter::Send send,
                       std::optional<std::size_t> seen)
    : desk_(picture, std::move(send)),

      card_(picture.view.table().card_number()) {
  State& state = desk_.state();
  client::read_on(picture, read_);
  state.new_from = seen.value_or(picture.log.size());
  state.new_until = picture.log.size();
  const std::vector<Listed> formations = listed_formations(desk_.scene());
  state.shows_platoons = is_ladder(picture.board);
  if (!state.shows_platoons) {
    const auto own = std::ranges::find_if(formations, [&picture](const Listed& listed) {
      return leads(picture.seat.command(), listed.formation->command());
    });
    state.cursor =
        own == formations.end() ? picture.board.towns()[0].area() : own->formation->area();
  }
  const std::vector<const Platoon*> platoons = known_platoons(picture.view);
  state.platoon = picture.seat.has_platoon() || platoons.empty() ? picture.seat.platoon()
                                                                 : platoons.front()->name();
  guarded([&] { offer_dispatch(state.new_from); });
}

void Controller::offer_dispatch(std::size_t reports_read) {
  const Picture& picture = desk_.picture();
  const std::optional<client::Dispatch> dispatch =
      client::unread_dispatch(outlook_of(picture), picture.log, reports_read);
  // What the user is busy with stays, and the key for it is among the hints.
  if (const State& state = desk_.state(); dispatch &&
                                          std::holds_alternative<std::monostate>(state.page) &&
                                          !state.prompt && !state.lens) {
    show_dispatch(desk_, *dispatch);
  }
}

void Controller::guarded(const std::function<void()>& act) {
  try {
    act();
  } catch (const client::BadCommand& bad) {
    desk_.refuse(bad.what());
  } catch (const std::exception& error) {
    desk_.refuse(client::display_failure(error).message());
  }
}

void Controller::press(Key key) {
  // The page or the replay may be what cannot be drawn, so the way back must not go through it.
  if (State& state = desk_.state();
      has_failed_ && key == key::kEscape && !state.prompt && !state.question) {
    desk_.close_page();
    state.selected.reset();
    return guarded([this] { return_to_present(desk_); });
  }
  guarded([&] { take_key(key); });
}

void Controller::click(Point point) {
  guarded([&] { take_click(point); });
}

const Canvas& Controller::draw(Size size, Time now) {
  try {
    redraw(size, now);
    has_failed_ = false;
  } catch (const std::exception& error) {
    has_failed_ = true;
    canvas_ = draw_failure(desk_.state(), size, client::display_failure(error).message());
  }
  return canvas_;
}

void Controller::take_key(Key key) {
  catch_up();
  State& state = desk_.state();
  state.notice = {};
  const LineInput* const line = line_in_focus();
  const std::string before = line == nullptr ? "" : line->text();
  if (key == U':' && (line == nullptr || !is_typing_)) {
    return open_command_line();
  }
  if (state.prompt) {
    // Before any question, which may have come while the line was being typed.
    press_in_prompt(*state.prompt, key);
  } else if (state.question) {
    press_in_question(*state.question, key);
  } else {
    press_in_page(key);
  }
  is_typing_ = line != nullptr && line == line_in_focus() && key != key::kEnter &&
               !line->text().empty() && (is_typing_ || line->text() != before);
}

void Controller::paste(std::string_view text) {
  guarded([this] { catch_up(); });
  desk_.state().notice = {};
  text = trim(text);
  if (line_in_focus() == nullptr) {
    open_command_line();
    text.remove_prefix(text.starts_with(':') ? 1 : 0);
  }
  line_in_focus()->insert(text);
  is_typing_ = true;
}

void Controller::open_command_line() {
  State& state = desk_.state();
  if (state.question) {
    desk_.answer(false);
  }
  // A form stays, since it holds the user's work.
  if (std::holds_alternative<Pager>(state.page) || std::holds_alternative<Menu>(state.page)) {
    desk_.close_page();
  }
  state.prompt = Prompt{LineInput{}};
  is_typing_ = false;
}

LineInput* Controller::line_in_focus() {
  State& state = desk_.state();
  if (state.prompt) {
    return &state.prompt->input;
  }
  Form* form = state.question ? nullptr : std::get_if<Form>(&state.page);
  return form == nullptr ? nullptr : screen::line_in_focus(*form);
}

void Controller::press_in_question(Question& question, Key key) {
  const Outcome outcome = press_in(question, key, page_height());
  if (outcome != Outcome::kStillOpen) {
    desk_.answer(outcome == Outcome::kAccepted);
  } else if (key == U's' && !question.alternative.empty()) {
    desk_.take_alternative();
  }
}

void Controller::press_in_page(Key key) {
  auto& page = desk_.state().page;
  if (auto* pager = std::get_if<Pager>(&page)) {
    if (const int report = pager->replay_from; report != 0 && key == U'h') {
      page = {};
      replay_from_report(desk_, report);
    } else if (press_in(*pager, key, page_height()) == Outcome::kCancelled) {
      page = {};
    }
  } else if (auto* menu = std::get_if<Menu>(&page)) {
    const Outcome outcome = press_in(*menu, key);
    if (outcome == Outcome::kAccepted && menu->gathers) {
      send_ticks(desk_, *menu);
    } else if (outcome == Outcome::kAccepted) {
      choose_from(desk_, *menu, menu->row);
    } else if (outcome == Outcome::kCancelled) {
      page = {};
    }
  } else if (auto* form = std::get_if<Form>(&page)) {
    press_in_form(desk_, *form, key);
  } else if (auto* battle = std::get_if<BattlePage>(&page)) {
    press_in_battle(desk_, *battle, key);
  } else if (desk_.state().shows_platoons) {
    press_on_platoons(desk_, key);
  } else {
    press_on_map(desk_, key);
  }
}

void Controller::press_in_prompt(Prompt& prompt, Key key) {
  prompt.candidates.clear();
  const std::string line = prompt.input.text();
  if (key == key::kEscape || key == key::kEnter || (key == key::kBackspace && line.empty())) {
    const Prompt closed = *std::exchange(desk_.state().prompt, std::nullopt);
    if (key == key::kEnter && !trim(line).empty()) {
      submit(closed);
    }
  } else if (prompt.listener || prompt.amendment) {
    if (prompt.listener && (key == key::kTab || key == key::kBackTab)) {
      prompt.listener = next_among(listeners_for(desk_.picture(), desk_.scene().view.audience()),
                                   *prompt.listener, key == key::kBackTab);
    }
    prompt.input.press(key);
  } else if (key == key::kTab) {
    const client::Completion completion =
        client::complete_line(desk_.picture(), line, side_on_show(desk_.scene()));
    prompt.input = LineInput{client::apply_completion(line, completion)};
    if (completion.candidates.size() > 1) {
      prompt.candidates = completion.candidates;
    }
  } else if ((key == key::kUp && prompt.recalled < history_.size()) ||
             (key == key::kDown && prompt.recalled > 0)) {
    prompt.recalled = key == key::kUp ? prompt.recalled + 1 : prompt.recalled - 1;
    prompt.input =
        LineInput{prompt.recalled == 0 ? "" : history_[history_.size() - prompt.recalled]};
  } else {
    prompt.input.press(key);
  }
}

void Controller::submit(const Prompt& prompt) {
  if (desk_.state().question) {
    desk_.answer(false);
  }
  const std::string line = prompt.input.text();
  const auto reopen = [this, prompt] {
    if (prompt.insists && !desk_.state().prompt) {
      desk_.state().prompt = prompt;
    }
  };
  if (prompt.listener) {
    desk_.run_form(client::talk_command(*prompt.listener, ""),
                   {{"Message", client::Field::Type::kText, line}}, {}, reopen);
  } else if (const std::optional<wire::Result>& result = prompt.amendment) {
    desk_.run(client::plan_amendment(result->battle(), *result, std::string{trim(line)}), {},
              reopen);
  } else {
    std::erase(history_, line);
    history_.push_back(line);
    desk_.run(line, {}, reopen);
  }
}

void Controller::take_click(Point point) {
  const std::optional<Target> target = canvas_.target_at(point);
  if (!target) {
    return;
  }
  State& state = desk_.state();
  const bool is_modal = state.question || state.prompt;
  const bool on_the_map = !is_modal && std::holds_alternative<std::monostate>(state.page);
  const bool is_hint = point.y == canvas_.size().height - 1;
  catch_up();
  state.notice = {};
  is_typing_ = false;
  if (const auto* key = std::get_if<Key>(&*target); key != nullptr && (is_hint || on_the_map)) {
    press(*key);
  } else if (const auto* row = std::get_if<Row>(&*target); row != nullptr && !is_modal) {
    click_row(row->index);
  } else if (const auto* area = std::get_if<Area>(&*target); area != nullptr && on_the_map) {
    click_area(desk_, *area);
  } else if (const auto* formation = std::get_if<FormationName>(&*target);
             formation != nullptr && on_the_map) {
    select(desk_, *formation);
  }
}

void Controller::click_row(int index) {
  auto& page = desk_.state().page;
  if (std::holds_alternative<std::monostate>(page)) {
    pick_platoon(desk_, index);
  } else if (auto* menu = std::get_if<Menu>(&page);
             menu != nullptr && index < std::ssize(menu->items)) {
    menu->row = index;
    if (!menu->gathers) {
      choose_from(desk_, *menu, index);
    } else {
      press_in(*menu, U' ');
    }
  } else if (auto* form = std::get_if<Form>(&page);
             form != nullptr && index < std::ssize(form->fields)) {
    form->row = index;
  } else if (auto* battle = std::get_if<BattlePage>(&page)) {
    battle->row = index;
    refresh_battle(desk_, *battle);
    // A click on a tick box ticks it.
    if (index > 0 && has_platoons(desk_.picture().board)) {
      press_in_battle(desk_, *battle, U' ');
    }
  }
}

void Controller::redraw(Size size, Time now) {
  catch_up();
  State& state = desk_.state();
  const bool is_idle = state.notice.text.empty() && !state.prompt && !state.question &&
                       std::holds_alternative<std::monostate>(state.page);
  if (is_idle) {
    state.notice = setback_notice(desk_);
  }
  Frame frame = draw_frame(desk_.picture(), state, size, now);
  if (is_idle) {
    state.notice = {};
  }
  state.origin = frame.origin;
  state.log_scroll = frame.log_scroll;
  if (auto* pager = std::get_if<Pager>(&state.page)) {
    pager->top = frame.page_top;
  }
  if (state.question) {
    state.question->top = frame.question_top;
  }
  canvas_ = std::move(frame.canvas);
}

void Controller::catch_up() {
  const Picture& picture = desk_.picture();
  State& state = desk_.state();
  if (std::exchange(online_, picture.online) != picture.online) {
    state.notice = {};
    if (!picture.online) {
      lost_at_ = picture.log.size();
    } else if (picture.log.size() > lost_at_) {
      std::tie(state.new_from, state.new_until) = std::pair{lost_at_, picture.log.size()};
    } else {
      // A view that was chosen during the outage is still blank.
      refresh_lens(desk_);
    }
  }
  // The cursor goes along with a formation that moves while it is picked.
  const Formation* selected = selected_formation(desk_.scene());
  const std::optional<Area> selected_at =
      selected == nullptr ? std::nullopt : std::optional{selected->area()};
  if (std::exchange(selected_at_, selected_at) != selected_at && selected_at &&
      !can_deploy(desk_.scene())) {
    state.cursor = *selected_at;
  }
  const std::span<const wire::Report> news = client::read_on(picture, read_);
  if (news.empty()) {
    return;
  }
  // On a ladder night the other tables report all the time, and the server refuses whatever has
  // really gone stale.
  if (state.question && !(is_ladder(picture.board) && picture.seat.has_platoon()) &&
      std::ranges::any_of(news, changes_things)) {
    desk_.answer(false);
    // The answer may be on its way, and one of the answers is also a step.
    state.selected.reset();
    desk_.refuse("Things changed while you were being asked, so nothing was sent.");
  }
  // A lens holds a log that may be gone.
  if (const auto restore = std::ranges::find_if(
          news, [](const wire::Report& report) { return report.fact().has_restored(); });
      restore != news.end()) {
    return_to_present(desk_);
    state.notice = {fact_text(picture.board, restore->fact()), true};
  }
  refresh_lens(desk_);
  if (std::ranges::any_of(
          news, [](const wire::Report& report) { return report.fact().has_run_ended(); })) {
    offer_dispatch(0);
  }
  if (auto* battle = std::get_if<BattlePage>(&state.page)) {
    refresh_battle(desk_, *battle);
  }
  // Whoever has been looking around with the arrows must not find that they now take steps.
  if (std::exchange(card_, picture.view.table().card_number()) !=
          picture.view.table().card_number() &&
      !is_replay(desk_.scene()) && selected_at != state.cursor) {
    state.selected.reset();
  }
}

int Controller::page_height() const {
  constexpr int kRowsAroundPage = 6;
  return std::max(canvas_.size().height - kRowsAroundPage, 1);
}

}  // namespace vedette::screen
