#include "client/player/start_screen.h"

#include <algorithm>
#include <functional>

#include "client/console/joining.h"
#include "client/console/screen_console.h"
#include "client/player/solo.h"
#include "client/player/tutorial.h"
#include "client/screen/control/dialog_keys.h"
#include "client/screen/draw/start_frame.h"
#include "client/screen/terminal/terminal.h"
#include "common/base/failure.h"

namespace vedette::client {
namespace {

using screen::DialogOutcome;
using screen::FormDialog;
using screen::StartScreen;
using screen::Terminal;
using Choice = std::function<void()>;

constexpr int kSoloRow = 2;
constexpr int kJoinRow = 3;

constexpr auto kFirstSeatRow = static_cast<std::size_t>(StartScreen::kFirstSeatRow);
constexpr int kRememberRow = 0;
constexpr int kCodeRow = 1;
constexpr int kAddressRow = 2;
constexpr std::string_view kRemember = "Yes";
constexpr std::string_view kDoNotRemember = "No: others use this machine";

Choice joining(const std::string& code, const std::string& server, bool remember = true) {
  return [options = JoinOptions{.code = code, .server = server, .no_remember = !remember}] {
    join_campaign(options, ClientProgram::kPlayer);
  };
}

/// Fills the menu, and returns the seats that its last rows resume.
std::vector<RememberedSeat> offer_choices(StartScreen& start) {
  start.menu.items = {{"Tutorial", "New here? Learn the game in five minutes"},
                      {"Platoon tutorial", "How a league's platoons live from game to game"},
                      {"Play solo", "Against the bot; an unfinished game resumes"},
                      {"Join with a code", "Your club's map campaign or platoon league"}};
  std::vector<RememberedSeat> seats = remembered_seats(false);
  for (const RememberedSeat& seat : seats) {
    start.menu.items.push_back(
        {"Resume " + seat.campaign, fmt::format("As {}, at {}", seat.seat, seat.server)});
  }
  start.menu.row = std::min(start.menu.row, static_cast<int>(start.menu.items.size()) - 1);
  return seats;
}

void open_join_form(StartScreen& start) {
  start.menu.row = kJoinRow;
  start.form =
      FormDialog{"Join with a code",
                 "",
                 {{"Remember this seat", FormField::Type::kChoice, screen::LineInput{kRemember}},
                  {"Your code"},
                  {"Address, if needed"}},
                 kCodeRow};
}

/// Only a code is worth pasting here.
void paste_into(StartScreen& start, const std::string& text) {
  if (!start.form) {
    open_join_form(start);
  }
  if (screen::LineInput* line = line_in_focus(*start.form)) {
    line->insert(trim(text));
  }
}

/// Returns null until the user has chosen.
Choice press_in_join_form(StartScreen& start, screen::Key key) {
  std::vector<FormDialog::Field>& fields = start.form->fields;
  screen::LineInput& remember = fields[kRememberRow].input;
  if (start.form->row == kRememberRow &&
      (key == screen::key::kLeft || key == screen::key::kRight || key == U' ')) {
    remember = screen::LineInput{remember.text() == kRemember ? kDoNotRemember : kRemember};
  }
  const DialogOutcome outcome = press_in(*start.form, key);
  if (outcome == DialogOutcome::kAccepted && !fields[kCodeRow].input.text().empty()) {
    return joining(fields[kCodeRow].input.text(), fields[kAddressRow].input.text(),
                   remember.text() == kRemember);
  }
  if (outcome == DialogOutcome::kAccepted) {
    start.form->row = kCodeRow;
  } else if (outcome == DialogOutcome::kCancelled) {
    start.form.reset();
  }
  return nullptr;
}

/// Returns null until the user has chosen. Leaving is a choice that does nothing.
Choice press_in_start_menu(StartScreen& start, screen::Key key) {
  const std::vector<RememberedSeat> seats = offer_choices(start);
  const DialogOutcome outcome = press_in(start.menu, key);
  const auto row = static_cast<std::size_t>(start.menu.row);
  if (outcome == DialogOutcome::kCancelled) {
    return [] {};
  }
  if (row >= kFirstSeatRow && key == screen::key::kDelete) {
    const RememberedSeat& seat = seats.at(row - kFirstSeatRow);
    if (start.code_to_forget == seat.code) {
      forget_seat(SeatCode::parse(seat.code));
      offer_choices(start);
    } else {
      start.problem =
          "Press Delete again to forget this seat. You will need its code to come back.";
    }
    start.code_to_forget = seat.code;
    return nullptr;
  }
  start.code_to_forget.clear();
  if (outcome != DialogOutcome::kAccepted) {
    return nullptr;
  }
  if (row == kJoinRow) {
    open_join_form(start);
    return nullptr;
  }
  if (row >= kFirstSeatRow) {
    return joining(seats.at(row - kFirstSeatRow).code, "");
  }
  if (row == kSoloRow) {
    return [] { play_solo({}, {}); };
  }
  return [chapter = tutorials()[row]] { play_tutorial(chapter, false); };
}

/// A click on a row of the menu is the same as moving to it and pressing Enter.
std::optional<screen::Key> key_for(StartScreen& start, const Terminal::Input& input,
                                   const screen::Canvas& canvas) {
  if (const auto* key = std::get_if<screen::Key>(&input)) {
    return *key;
  }
  if (const auto* paste = std::get_if<Terminal::Paste>(&input)) {
    paste_into(start, paste->text);
    return std::nullopt;
  }
  const screen::ClickTarget target =
      canvas.target_at(std::get<Point>(input)).value_or(wire::NO_AREA);
  if (const auto* key = std::get_if<screen::Key>(&target)) {
    return *key;
  }
  const auto* row = std::get_if<screen::ClickedRow>(&target);
  if (row != nullptr) {
    (start.form ? start.form->row : start.menu.row) = row->index;
  }
  return row != nullptr && !start.form ? std::optional{screen::key::kEnter} : std::nullopt;
}

/// Returns the user's choice, or null if the terminal is closed.
Choice choose(StartScreen& start) {
  offer_choices(start);
  Terminal terminal;
  while (!terminal.is_closing()) {
    const screen::Canvas canvas = screen::draw_start(start, terminal.size());
    terminal.show(canvas);
    const std::optional<Terminal::Input> input = terminal.read();
    if (!input) {
      terminal.wait({});
    }
    const std::optional<screen::Key> key = input ? key_for(start, *input, canvas) : std::nullopt;
    if (!key) {
      continue;
    }
    start.problem.clear();
    if (Choice choice =
            start.form ? press_in_join_form(start, *key) : press_in_start_menu(start, *key)) {
      return choice;
    }
  }
  return nullptr;
}

}  // namespace

void run_start_screen() {
  if (!can_use_screen()) {
    throw UsageError("Give a command: solo, tutorial or join.");
  }
  StartScreen start;
  if (!remembered_seats(false).empty()) {
    start.menu.row = StartScreen::kFirstSeatRow;
  }
  while (const Choice choice = choose(start)) {
    try {
      return choice();
    } catch (const Failure& failure) {
      start.problem = failure.what();
    }
  }
}

}  // namespace vedette::client
