#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "client/screen/canvas.h"
#include "client/screen/line_input.h"
#include "client/seat/commands/form.h"
#include "client/seat/commands/menu.h"
#include "client/seat/state/client_state.h"
#include "client/seat/state/view_loader.h"
#include "common/base/words.h"

/// These types say where the user is in the console. A screen is drawn from them and the
/// `ClientState` alone.
namespace vedette::screen {

using client::ClientState;

/// A scrolling page of text.
struct Pager {
  std::string title;
  Strings lines;
  int top = 0;
  /// The key "h" starts a replay at this report, unless it is 0.
  int replay_from = 0;
};

/// A dialog that fills in a command, one argument to a field.
struct FormDialog {
  struct Field {
    std::string label;
    client::FormField::Type type = client::FormField::Type::kText;
    LineInput input{};
    /// This word of the command comes before the field.
    std::string prefix{};
  };
  std::string title;
  std::string command;
  std::vector<Field> fields;
  int row = 0;
};

/// A menu that is open on the screen.
struct MenuDialog {
  using Item = client::MenuItem;

  std::string title;
  std::vector<Item> items;
  int row = 0;
  /// A checklist has the item whose one field takes the ticked items' commands.
  std::optional<Item> checklist_for{};
};

inline MenuDialog menu_dialog(client::Menu menu) {
  return {std::move(menu.title), std::move(menu.items)};
}

/// The page of one battle, with its result as the user has set it so far.
struct BattlePage {
  int number = 0;
  wire::Result result{};
  /// Row 0 is the winner, and the rest are the units or the platoons' items.
  int row = 0;
  /// True if the battle was open when this page was made.
  bool was_open = false;
  bool edited = false;
};

/// A dialog that asks for yes or no before a command is sent.
struct ConfirmDialog {
  Strings details;
  std::string text;
  /// The key "s" gives this third answer, if there is one.
  std::string alternative{};
  int top = 0;
};

/// The bottom line of the screen, while a command, a message or a reason is typed in it.
struct InputPrompt {
  LineInput input;
  /// This counts back from the newest line of the history. It is 0 for the line being typed.
  std::size_t history_offset = 0;
  Strings candidates{};
  /// The prompt opens again after a refusal, so that what is typed next is not taken for keys.
  bool reopens_if_refused = false;
  /// The talk box has a listener. The line is then a message, and not a command.
  std::optional<Audience> listener{};
  /// The line is the reason for amending a closed battle to this result.
  std::optional<wire::Result> amendment{};
};

/// A passing message at the foot of the screen.
struct StatusMessage {
  std::string text;
  bool is_refusal = false;
};

/// The cursor, the selection and whatever is open on the full screen.
struct UiState {
  Area cursor = wire::NO_AREA;
  /// A map that scrolls has this character at its top left, once it has been drawn.
  std::optional<Point> origin;
  /// The whole map is shown, however small.
  bool shows_overview = false;
  std::optional<FormationName> selected;
  /// The standings and a roster are shown in place of the map, as they always are in a ladder.
  bool shows_platoons = false;
  std::string platoon;
  int log_scroll = 0;
  /// The reports in this range came while the user was away.
  std::size_t new_from = 0;
  std::size_t new_until = 0;

  /// Another audience's view, or a past one, is shown in place of the seat's own.
  std::optional<client::ViewSelection> other_view;
  std::variant<std::monostate, Pager, MenuDialog, FormDialog, BattlePage> page;
  std::optional<ConfirmDialog> question;
  std::optional<InputPrompt> prompt;
  /// The notice lasts until the next key.
  StatusMessage notice;
  /// This is the report of the last setback that the user has acknowledged. Later ones stay on the
  /// screen.
  int setback_seen = 0;
  /// The tutorial's lesson says what to try next.
  std::string lesson;
};

}  // namespace vedette::screen
