#include "client/console/plain_console.h"

#include <iostream>
#include <ranges>
#include <string>
#include <utility>

#include <fmt/format.h>

#include "client/console/blocking.h"
#include "client/console/line_editor.h"
#include "client/seat/state/client_state.h"
#include "client/seat/state/whispers.h"
#include "client/seat/text/dispatch.h"
#include "client/seat/text/display_failure.h"
#include "client/seat/text/monitor_text.h"
#include "client/seat/text/setbacks.h"
#include "client/seat/text/situation_text.h"
#include "client/seat/text/view_text.h"
#include "common/base/unicode.h"
#include "common/map/side_names.h"
#include "common/orders/duties.h"
#include "common/protocol/repeated.h"
#include "common/protocol/sides.h"
#include "common/text/phrases/phrases.h"
#include "common/text/reports/sentences.h"

namespace vedette::client {
namespace {

/// The loop that reads commands and prints reports, line by line.
class PlainConsole {
 public:
  PlainConsole(SeatSession& session, SeatProgressFile& progress)
      : session_(session), state_(session.state()), progress_(progress), monitor_(state_.monitor) {
    if (is_interactive()) {
      editor_ = std::make_unique<LineEditor>(
          session_,
          LineEditor::Hooks{
              .meanwhile = [this] { print_news(); },
              .complete = [this](std::string_view line) { return complete_line(state_, line); }});
    }
    session_.on_status([this](const std::string& notice) { print({notice}); });
  }

  std::string run() {
    greet();
    CommandInterpreter interpreter{
        state_, sender_for(session_),
        editor_ ? CommandInterpreter::Confirm{std::bind_front(&PlainConsole::confirm, this)}
                : nullptr};
    while (const std::optional<std::string> line = next_line()) {
      // A person acts on what is on the screen, and a pipe on what is true.
      const MaybeRefusal away = editor_ ? kAllowed : catch_up(session_);
      const CommandReply reply =
          away ? CommandReply{.refusal = away} : run_to_end(session_, interpreter, *line);
      present(reply);
      // A pipe stays where it is, with the lines that it has sent.
      if (reply.then == CommandReply::NextStep::kQuit || !std::cout ||
          (editor_ && !reply.next_code.empty())) {
        return reply.next_code;
      }
    }
    return "";
  }

 private:
  void greet() {
    const Side side = side_of(state_.seat.audience());
    print({fmt::format("{}. You are {}. Type help for the commands.", state_.campaign,
                       is_side(side) && !state_.seat.has_platoon()
                           ? side_title(state_.board, side)
                           : seat_phrase(state_.board, state_.seat))});
    if (state_.board.setting().scripted()) {
      print({"This campaign's cards and dice are scripted."});
    }
    const bool has_begun = state_.view.table().card_number() > 0;
    read_new_reports(state_, shown_);
    shown_.reports = progress_.seen_before().value_or(has_begun ? 0 : state_.log.size());
    if (shown_.reports < state_.log.size()) {
      print({progress_.seen_before() ? "Since you were last here:" : "So far:"});
    }
    for (const wire::Whisper& whisper : state_.personal.whispers()) {
      const bool is_seen =
          std::cmp_less(whisper.report().number(), progress_.seen_before().value_or(0));
      whispers_shown_ = is_seen ? whisper.number() : whispers_shown_;
    }
    guarded([this] { print_reports(true); });
    guarded([this] { print_view(state_.view, true); });
  }

  /// A failure to show something must not end the console.
  void guarded(const std::function<void()>& show) {
    try {
      show();
    } catch (const std::exception& error) {
      print({display_failure(error).message()});
    }
  }

  std::optional<std::string> next_line() {
    if (!editor_) {
      return input_.next(session_, [this] { print_news(); });
    }
    const wire::Seat& seat = state_.seat;
    const std::string& part = seat.has_platoon() ? seat.platoon() : seat.command();
    std::optional<std::string> line = editor_->read(fmt::format(
        "{}> ", part.empty() ? printable(keyword(state_.board.setting(), seat.audience()))
                             : printable(part)));
    if (line && !line->empty()) {
      editor_->remember(*line);
    }
    return line;
  }

  void confirm(const RichText& details, const std::string& question,
               const std::function<void(bool)>& answered) {
    print(plain_lines(details));
    print({question});
    answered(lower_case(editor_->read("y or n? ").value_or("")).starts_with('y'));
  }

  void present(const CommandReply& reply) {
    guarded([this] { print_reports(); });
    if (reply.refusal) {
      print({reply.refusal->message()});
    }
    print(reply.text);
    if (reply.then == CommandReply::NextStep::kWait) {
      wait_until_wanted(session_, [this] { print_news(); });
    }
    if (reply.then == CommandReply::NextStep::kShowView) {
      guarded([&] { print_view(reply.view ? *reply.view : state_.view, true); });
    }
    print_news();
  }

  /// Prints the new reports. Those of a run wait for it to end, and its dispatch replaces them.
  void print_reports(bool is_arriving = false) {
    if (state_.view.table().has_run() && state_.view.has_army()) {
      return;
    }
    const std::size_t read = shown_.reports;
    const std::span<const wire::Report> news = read_new_reports(state_, shown_);
    const bool tells_of_absence = is_arriving || any_of(news, [](const wire::Report& report) {
                                    return report.fact().has_run_ended();
                                  });
    const std::optional<Dispatch> dispatch =
        tells_of_absence ? unread_dispatch(knowledge_of(state_), state_.log, read) : std::nullopt;
    Strings lines;
    for (const wire::Report& report : news) {
      if (dispatch && report.number() == dispatch->last_report) {
        append(lines, plain_lines(dispatch_text(*dispatch)));
        lines.emplace_back();
      }
      const bool is_in_dispatch = dispatch && report.number() >= dispatch->first_report &&
                                  report.number() <= dispatch->last_report &&
                                  !report.fact().has_said();
      if (!report.fact().has_fairness() && !report.fact().has_drafted() && !is_in_dispatch) {
        lines.push_back(report_text(state_.board, report));
      }
    }
    for (const wire::Report& whisper : read_new_whispers(state_, whispers_shown_)) {
      lines.push_back(report_text(state_.board, whisper));
    }
    for (const Setback& setback :
         news.empty() && !is_arriving
             ? std::vector<Setback>{}
             : setbacks_of(state_.log, state_.seat.platoon(), progress_.setback_seen())) {
      lines.push_back("Bad news. " + setback.text);
      progress_.mark_setback_seen(setback.report);
    }
    print(lines);
    progress_.mark_seen(state_);
  }

  void print_news() {
    guarded([this] { print_reports(); });
    guarded([this] { print_position(); });
  }

  /// Prints the map if there is a new position to act on, or else who is awaited.
  void print_position() {
    print(presence_changes(state_.board, std::exchange(monitor_, state_.monitor), state_.monitor));
    const wire::View& view = state_.view;
    const bool has_ended = view.table().has_ending() && situation() != situation_shown_;
    const bool needs_map = any_of(duties_of(state_), [](const Duty& duty) {
      return duty.battle == 0 && duty.platoon.empty();
    });
    if (has_ended || (needs_map && view.revision() != revision_shown_)) {
      print_view(view, false);
    } else if (situation() != situation_shown_) {
      print_situation();
    }
  }

  void print_view(const wire::View& view, bool in_full) {
    print({""});
    print(view_text(state_.board, view, state_.seat, in_full));
    if (&view != &state_.view) {
      return print({fmt::format("{} told: {}", side_subject(state_.board, view.army().side(), "is"),
                                situation_text(state_.board, view, {}))});
    }
    if (in_full && view.audience() == wire::UMPIRE && !plays_both_sides(state_)) {
      print(monitor_text(state_.board, state_.monitor, now()));
    }
    revision_shown_ = view.revision();
    print_situation();
  }

  std::string situation() const {
    return std::string{trim(situation_text(state_.board, state_.view, state_.seat) + " " +
                            command_hint(state_.board, state_.view, state_.seat))};
  }

  void print_situation() { print({situation_shown_ = situation()}); }

  void print(const Strings& lines) {
    if (lines.empty()) {
      return;
    }
    const std::string text = join(texts_of(lines, printable), "\n") + "\n";
    if (editor_) {
      editor_->print(text);
    } else {
      std::cout << text << std::flush;
    }
  }

  SeatSession& session_;
  const ClientState& state_;
  SeatProgressFile& progress_;
  std::unique_ptr<LineEditor> editor_;
  InputLines input_;
  umpire::Monitor monitor_;
  LogCursor shown_;
  int whispers_shown_ = 0;
  std::uint64_t revision_shown_ = 0;
  std::string situation_shown_;
};

}  // namespace

std::string run_plain_console(SeatSession& session, SeatProgressFile& progress) {
  return PlainConsole{session, progress}.run();
}

bool is_interactive() {
  return is_terminal(StandardStream::kInput) && is_terminal(StandardStream::kOutput);
}

}  // namespace vedette::client
