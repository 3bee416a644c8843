#include "client/player/start_screen.h"

#include <algorithm>
#include <functional>

#include "client/console/joining.h"
#include "client/console/screen_console.h"
#include "client/player/solo.h"
#include "client/screen/control/dialog_keys.h"
#include "client/screen/draw/start_frame.h"
#include "client/screen/terminal/terminal.h"
#include "common/base/failure.h"

namespace vedette::client {
namespace {

using screen::Form;
using screen::Outcome;
using screen::Start;
using screen::Terminal;
using Choice = std::function<void()>;

constexpr int kJoinRow = 2;

Choice joining(const std::string& code, const std::string& server) {
  return [options = JoinOptions{.code = code, .server = server}] {
    join_campaign(options, Program::kPlayer);
  };
}

/// Fills the menu, and returns what each of its rows does.
std::vector<Choice> offer_choices(screen::Menu& menu) {
  menu.items = {{"Play solo", "Against the bot; an unfinished game resumes"},
                {"Tutorial", "Learn the game in five minutes"},
                {"Join with a code", "From whoever hosts your campaign"}};
  std::vector<Choice> choices{[] { play_solo({}, {}); }, play_tutorial, nullptr};
  for (const RememberedSeat& seat : remembered_seats(false)) {
    menu.items.push_back(
        {"Resume " + seat.campaign, fmt::format("As {}, at {}", seat.seat, seat.server)});
    choices.push_back(joining(seat.code, ""));
  }
  return choices;
}

/// A click on a row of the menu is the same as moving to it and pressing Enter.
std::optional<screen::Key> key_for(Start& start, const Terminal::Input& input,
                                   const screen::Canvas& canvas) {
  if (const auto* key = std::get_if<screen::Key>(&input)) {
    return *key;
  }
  const screen::Target target =
      canvas.target_at(std::get<screen::Point>(input)).value_or(wire::NO_AREA);
  if (const auto* key = std::get_if<screen::Key>(&target)) {
    return *key;
  }
  const auto* row = std::get_if<screen::Row>(&target);
  if (row != nullptr) {
    (start.form ? start.form->row : start.menu.row) = row->index;
  }
  return row != nullptr && !start.form ? std::optional{screen::key::kEnter} : std::nullopt;
}

/// Null if the user leaves.
Choice choose(Start& start) {
  const std::vector<Choice> choices = offer_choices(start.menu);
  Terminal terminal;
  while (!terminal.is_closing()) {
    const screen::Canvas canvas = screen::draw_start(start, terminal.size());
    terminal.show(canvas);
    const std::optional<Terminal::Input> input = Terminal::read();
    if (!input) {
      terminal.wait({});
    }
    const std::optional<screen::Key> key = input ? key_for(start, *input, canvas) : std::nullopt;
    if (!key) {
      continue;
    }
    start.problem.clear();
    const Outcome outcome = start.form ? press_in(*start.form, *key) : press_in(start.menu, *key);
    if (outcome == Outcome::kCancelled) {
      if (!std::exchange(start.form, std::nullopt)) {
        break;
      }
    } else if (outcome == Outcome::kAccepted) {
      if (start.form && !start.form->fields[0].input.text().empty()) {
        return joining(start.form->fields[0].input.text(), start.form->fields[1].input.text());
      }
      if (start.menu.row != kJoinRow) {
        return choices.at(static_cast<std::size_t>(start.menu.row));
      }
      start.form = Form{"Join with a code", "", {{"Your code"}, {"Address, if needed"}}};
    }
  }
  return nullptr;
}

}  // namespace

void run_start_screen() {
  if (!can_use_screen()) {
    throw UsageError("Give a command: solo, tutorial or join.");
  }
  Start start;
  while (const Choice choice = choose(start)) {
    try {
      return choice();
    } catch (const Failure& failure) {
      start.problem = failure.what();
    }
  }
}

}  // namespace vedette::client
