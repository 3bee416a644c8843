#include "client/screen/draw/frame.h"

#include <algorithm>
#include <string>

#include <fmt/format.h>

#include "client/screen/draw/dialogs.h"
#include "client/screen/draw/guidance.h"
#include "client/screen/draw/map_panel.h"
#include "client/screen/draw/panels.h"
#include "client/screen/draw/widgets.h"
#include "client/screen/screen_model.h"
#include "client/seat/commands/chat.h"
#include "client/seat/text/view_text.h"
#include "common/base/unicode.h"
#include "common/protocol/sides.h"
#include "common/text/phrases/campaign_text.h"
#include "common/text/phrases/phrases.h"

namespace vedette::screen {
namespace {

constexpr Size kSmallestScreen{50, 16};
constexpr int kWideScreen = 110;
constexpr int kTallScreen = 36;

std::string presence_summary(const Board& board, const umpire::Monitor& monitor) {
  const auto seats_where = [&](const auto& holds) {
    return std::count_if(
        monitor.seats().begin(), monitor.seats().end(), [&](const umpire::Presence& one) {
          return (one.seat().has_platoon() ||
                  (has_powers(board.setting()) && is_side(side_of(one.seat().audience())))) &&
                 holds(one);
        });
  };
  if (const auto players = seats_where([](const umpire::Presence& /*any*/) { return true; });
      players > 0) {
    return fmt::format(
        "{} of {} here  ",
        seats_where([](const umpire::Presence& one) { return !one.addresses().empty(); }), players);
  }
  std::string text;
  for (const Side side : board.sides()) {
    const bool here = any_of(monitor.seats(), [&](const umpire::Presence& one) {
      return one.seat().audience() == audience_of(side) && !one.addresses().empty();
    });
    text += fmt::format("{} {}  ", side_word(board.setting(), side), here ? "here" : "away");
  }
  return text;
}

/// Draws the score and the date, cutting the campaign's name if need be. The rest is shown as far
/// as there is room.
void draw_progress(Canvas& canvas, Rect row, const ScreenModel& model) {
  row.cut_right(1);
  const std::string name = " " + model.state.campaign;
  std::string shown;
  int essentials = model.board.setting().has_calendar() ? 2 : 1;
  for (const std::string& phrase : is_ladder(model.board) || model.view.table().has_ending()
                                       ? Strings{}
                                       : progress_phrases(model.board, model.view)) {
    if (const std::string longer = fmt::format("{} · {}", shown, phrase);
        essentials-- > 0 || display_width(name + longer) < row.width) {
      shown = longer;
    }
  }
  const Rect head =
      row.cut_left(std::clamp(row.width - display_width(shown), 0, display_width(name)));
  canvas.write(head, name, kBar);
  canvas.write(row, shown, kBar);
}

void draw_title_bar(Canvas& canvas, Rect row, const ScreenModel& model) {
  const ClientState& state = model.state;
  const Side side = side_of(state.seat.audience());
  canvas.clear(row, kBar);
  const std::string flags = fmt::format(
      " {}{}{}", is_umpire(model.state) ? presence_summary(model.board, state.monitor) : "",
      state.board.setting().scripted() ? "scripted chance  " : "", state.online ? "" : "OFFLINE ");
  canvas.write(row.cut_right(display_width(flags) - 1), flags.substr(0, flags.size() - 1), kBar);
  const std::string viewpoint =
      model.ui.other_view || (is_umpire(model.state) && !is_ladder(model.board))
          ? fmt::format(" {}{} ", model.is_replay ? "replay of " : "",
                        client::viewpoint_phrase(model.board, model.view.audience()))
          : "";
  const bool is_whole_side =
      is_side(side) && !state.seat.has_platoon() && !state.seat.has_command();
  row.cut_left(canvas.write(
      row, {{fmt::format(" {} ", is_whole_side ? side_title(state.board, side)
                                               : seat_phrase(state.board, state.seat)),
             is_side(side)
                 ? counter_style(state.board.setting(), side,
                                 colour_of_command(state.board.setting(), state.seat.command()))
                 : kBar},
            {viewpoint, kCursor}}));
  draw_progress(canvas, row, model);
}

void draw_side_bar(Canvas& canvas, Rect rect, const ScreenModel& model, Time now) {
  for (Rect edge = rect.cut_left(1); edge.height > 0;) {
    canvas.write(edge.cut_top(1), "│", kFaint);
  }
  rect.cut_left(1);
  const bool is_tall = rect.height >= kTallScreen;
  draw_card(canvas, rect, model);
  if (is_umpire(model.state) && !model.ui.other_view) {
    draw_attention(canvas, rect, model.board, model.state.monitor, now);
    if (is_tall) {
      draw_health(canvas, rect, model.board, model.state.monitor, now);
    }
  }
  draw_forces(canvas, rect, model);
}

int notice_height(const std::string& text, int width) {
  return text.empty() ? 0 : std::min(static_cast<int>(wrap(text, width).size()), 4);
}

int lesson_rows(const ScreenModel& model) {
  return model.ui.lesson.empty() ? 0 : 4;
}

void draw_lesson(Canvas& canvas, Rect rect, const ScreenModel& model) {
  if (!model.ui.lesson.empty()) {
    draw_heading(canvas, rect, {{"Tutorial", kAccent}});
    draw_paragraph(canvas, rect, model.ui.lesson, {Foreground::kAccent});
  }
}

/// The map gets the room that it can use, and the log the rest. On a narrow screen the log runs
/// under the side bar too, unless the umpire needs the side bar's full height.
void draw_table(ScreenFrame& frame, Rect rect, const ScreenModel& model, Time now) {
  constexpr int kMinSideBar = 13;
  const int side_bar_width = std::clamp(rect.width * 3 / 10, 28, 46);
  const int inspector_height = rect.height >= kTallScreen ? 5 : 3;
  const int lesson_height = lesson_rows(model);
  const int log_share = lesson_height > 0 ? 5 : 4;
  const int min_below =
      lesson_height + (model.ui.shows_overview ? 2 : std::max(rect.height / log_share, 3));
  const int map_rows =
      map_height(model, {rect.width - side_bar_width, rect.height - inspector_height - min_below});
  const int upper_height =
      std::max(map_rows + inspector_height, std::min(rect.height - min_below, kMinSideBar));
  const bool full_height = rect.width >= kWideScreen || is_umpire(model.state);
  Rect side_bar = full_height ? rect.cut_right(side_bar_width) : Rect{};
  Rect upper = rect.cut_top(upper_height);
  if (!full_height) {
    side_bar = upper.cut_right(side_bar_width);
  }

  draw_side_bar(frame.canvas, side_bar, model, now);
  frame.origin = draw_map(frame.canvas, upper.cut_top(map_rows), model);
  draw_inspector(frame.canvas, upper, model);
  draw_lesson(frame.canvas, rect.cut_top(lesson_height), model);
  rect.cut_bottom(notice_height(model.ui.notice.text, frame.canvas.size().width));
  frame.log_scroll = draw_log(frame.canvas, rect, model);
}

void draw_platoons(ScreenFrame& frame, Rect rect, const ScreenModel& model, Time now) {
  constexpr int kMinGames = 3;
  constexpr int kRosterRows = 26;
  Rect log = rect.cut_bottom(std::max({rect.height / 4, rect.height - kRosterRows, 4}));
  draw_lesson(frame.canvas, log.cut_top(lesson_rows(model)), model);
  Rect left = rect.cut_left(std::clamp(rect.width * 2 / 5, 28, 44));
  for (Rect edge = rect.cut_left(3); edge.height > 0;) {
    frame.canvas.write(edge.cut_top(1), " │", kFaint);
  }
  Rect standings =
      left.cut_top(std::min(standings_height(model, left.width), left.height - kMinGames));
  draw_standings(frame.canvas, standings, model);
  draw_games(frame.canvas, left, model);
  if (is_umpire(model.state) && !model.ui.other_view && left.height >= kMinGames) {
    draw_attention(frame.canvas, left, model.board, model.state.monitor, now);
  }
  draw_roster(frame.canvas, rect, model);
  log.cut_bottom(notice_height(model.ui.notice.text, frame.canvas.size().width));
  frame.log_scroll = draw_log(frame.canvas, log, model);
}

void draw_page(ScreenFrame& frame, Rect rect, const ScreenModel& model) {
  const auto& page = model.ui.page;
  if (const auto* pager = std::get_if<Pager>(&page)) {
    frame.page_top = draw_pager(frame.canvas, rect, *pager);
  } else if (const auto* menu = std::get_if<MenuDialog>(&page)) {
    draw_menu(frame.canvas, rect, *menu);
  } else if (const auto* form = std::get_if<FormDialog>(&page)) {
    draw_form(frame.canvas, rect, *form);
  } else if (const auto* battle = std::get_if<BattlePage>(&page)) {
    draw_battle(frame.canvas, rect, model.state, *battle);
  }
}

/// Takes rows from the bottom of `rect`, and covers whatever was drawn there.
void draw_notice(Canvas& canvas, Rect& rect, const std::string& text, Style style) {
  Rect target = rect.cut_bottom(notice_height(text, rect.width));
  canvas.clear(target);
  draw_paragraph(canvas, target, text, style);
}

void draw_prompt(Canvas& canvas, Rect row, const InputPrompt& prompt) {
  if (!prompt.listener) {
    row.cut_left(canvas.write(row, prompt.amendment ? "Reason: " : ":", kAccent));
  }
  draw_input(canvas, row, prompt.input);
}

}  // namespace

ScreenFrame draw_frame(const ClientState& state, const UiState& ui, Size size, Time now) {
  const ScreenModel model = screen_model(state, ui);
  ScreenFrame frame{.canvas = Canvas{size}, .origin = ui.origin};
  Canvas& canvas = frame.canvas;
  Rect rect = canvas.whole();
  const StyledText situation = situation_line(model);
  if (size.width < kSmallestScreen.width || size.height < kSmallestScreen.height) {
    draw_paragraph(canvas, rect, "Make the window larger: 80 by 24 is enough.", kAlert);
    draw_paragraph(canvas, rect, situation.text);
    return frame;
  }
  draw_title_bar(canvas, rect.cut_top(1), model);
  Rect last_row = rect.cut_bottom(1);
  const Rect situation_row = rect.cut_bottom(1);
  (ui.shows_platoons ? draw_platoons : draw_table)(frame, rect, model, now);
  if (ui.prompt) {
    draw_notice(canvas, rect, join(ui.prompt->candidates, "  "), {Foreground::kAccent});
  }
  draw_notice(canvas, rect, ui.notice.text, ui.notice.is_refusal ? kAlert : kAccent);
  draw_page(frame, rect, model);
  if (ui.question) {
    frame.question_top = draw_question(canvas, rect, *ui.question);
  }

  const std::optional<Audience> listener = ui.prompt ? ui.prompt->listener : std::nullopt;
  if (listener) {
    const bool is_open = listener == wire::PUBLIC;
    const std::string label = fmt::format(" {}: ", listener_label(model.state, *listener));
    canvas.write(
        situation_row,
        who_hears_sentence(model.state, *listener) +
            (listeners_for(model.state, wire::PUBLIC).size() > 1 ? " Tab changes who." : ""),
        is_open ? kAlert : kGood);
    canvas.write(last_row.cut_left(display_width(label) + 1), label, is_open ? kCursor : kBar);
  } else {
    canvas.write(situation_row, situation.text, situation.style);
  }
  if (ui.prompt) {
    draw_prompt(canvas, last_row, *ui.prompt);
  } else {
    draw_hints(canvas, last_row, key_hints(model));
  }
  return frame;
}

Canvas draw_failure(const UiState& ui, Size size, const std::string& message) {
  Canvas canvas{size};
  Rect rect = canvas.whole();
  if (ui.prompt) {
    draw_prompt(canvas, rect.cut_bottom(1), *ui.prompt);
  }
  draw_paragraph(canvas, rect, message, kAlert);
  draw_paragraph(canvas, rect, "Press Esc to go back, : for a command, or q to leave.");
  draw_paragraph(canvas, rect, ui.notice.text, kAccent);
  if (const auto* pager = std::get_if<Pager>(&ui.page)) {
    draw_pager(canvas, rect, *pager);
  }
  if (ui.question) {
    draw_question(canvas, rect, *ui.question);
  }
  return canvas;
}

}  // namespace vedette::screen
