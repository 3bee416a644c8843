#include "client/console/screen_console.h"

#include <chrono>
#include <utility>

#include "client/console/plain_console.h"
#include "client/screen/control/controller.h"
#include "client/screen/draw/guidance.h"
#include "client/screen/terminal/terminal.h"

namespace vedette::client {
namespace {

using screen::Terminal;
using Clock = std::chrono::steady_clock;

/// Keys typed ahead wait this long for an order's answer, so that they act on its outcome.
constexpr std::chrono::milliseconds kTypeAheadWait{1000};
/// The umpire's screen shows how long things have taken.
constexpr std::chrono::seconds kUmpireRefresh{10};

/// The loop that connects a session and a terminal to the full screen.
class ScreenConsole {
 public:
  ScreenConsole(SeatSession& session, SeatProgressFile& progress, const ScreenOptions& options)
      : session_(session),
        progress_(progress),
        options_(options),
        controller_(session.state(), sender_for(session), progress.seen_before()),
        was_wanted_(is_wanted(session.state())) {
    controller_.session().ui().notice = {options.greeting};
    controller_.session().ui().setback_seen = progress.setback_seen();
  }

  std::string run() {
    while (!controller_.session().has_quit() && !terminal_.is_closing()) {
      draw();
      if (const std::optional<Terminal::Input> input =
              holds_input() ? std::nullopt : terminal_.read()) {
        handle_input(*input);
      } else {
        sleep();
      }
    }
    return controller_.session().next_code();
  }

 private:
  bool holds_input() {
    return controller_.session().is_busy() && session_.state().online &&
           Clock::now() < sent_ + kTypeAheadWait;
  }

  void handle_input(const Terminal::Input& input) {
    const bool was_busy = controller_.session().is_busy();
    if (const auto* key = std::get_if<screen::Key>(&input)) {
      controller_.press(*key);
    } else if (const auto* paste = std::get_if<Terminal::Paste>(&input)) {
      controller_.paste(paste->text);
    } else {
      controller_.click(std::get<Point>(input));
    }
    if (!was_busy) {
      sent_ = Clock::now();
    }
    progress_.mark_setback_seen(controller_.session().ui().setback_seen);
  }

  void sleep() {
    progress_.mark_seen(session_.state());
    Terminal::Wait wait{.wakeup = &session_.wakeup()};
    if (controller_.session().is_busy()) {
      wait = {.for_input = !holds_input(), .wakeup = wait.wakeup, .limit = kTypeAheadWait};
    } else if (session_.state().seat.audience() == wire::UMPIRE) {
      wait.limit = kUmpireRefresh;
    }
    terminal_.wait(wait);
    session_.pump();
  }

  void draw() {
    const ClientState& state = session_.state();
    if (options_.coach) {
      controller_.session().ui().lesson = options_.coach(state);
    }
    terminal_.show(controller_.draw(terminal_.size(), now()));
    terminal_.set_title(screen::window_title(state));
    // Between two of the side's own cards the turn has not really left it.
    if (!controller_.session().is_busy() && !std::exchange(was_wanted_, is_wanted(state)) &&
        was_wanted_ && options_.bell) {
      Terminal::ring();
    }
  }

  SeatSession& session_;
  SeatProgressFile& progress_;
  const ScreenOptions& options_;
  Terminal terminal_;
  screen::ScreenController controller_;
  Clock::time_point sent_;
  bool was_wanted_;
};

}  // namespace

bool can_use_screen() {
  return is_interactive() && Terminal::is_capable();
}

std::string run_screen_console(SeatSession& session, SeatProgressFile& progress,
                               const ScreenOptions& options) {
  return ScreenConsole{session, progress, options}.run();
}

}  // namespace vedette::client
