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

/// Where the user is in the console. With the picture, it is all that a screen is drawn from.
namespace vedette::screen {

using client::ClientState;

/// A page of text.
struct Pager {
  std::string title;
  Strings lines;
  int top = 0;
  /// The report from which "h" replays what it tells of, or 0.
  int replay_from = 0;
};

/// Fills in a command, one argument to a field.
struct Form {
  struct Field {
    std::string label;
    client::Field::Type type = client::Field::Type::kText;
    LineInput input{};
    /// A word of the command that comes before it.
    std::string lead{};
  };
  std::string title;
  std::string command;
  std::vector<Field> fields;
  int row = 0;
};

struct Menu {
  using Item = client::MenuItem;

  std::string title;
  std::vector<Item> items;
  int row = 0;
  /// If it is a list to tick: the item whose one field takes the ticked items' commands.
  std::optional<Item> gathers{};
};

inline Menu shown(client::Menu menu) {
  return {std::move(menu.title), std::move(menu.items)};
}

/// A battle, with its result as the user has set it so far.
struct BattlePage {
  int number = 0;
  wire::Result result{};
  /// 0 is the winner, and the rest are the units or the platoons' items.
  int row = 0;
  bool was_open = false;
  bool edited = false;
};

struct Question {
  Strings details;
  std::string text;
  /// A third answer, given with "s".
  std::string alternative{};
  int top = 0;
};

struct Prompt {
  LineInput input;
  /// Counting back from the newest line of the history; 0 is the line being typed.
  std::size_t recalled = 0;
  Strings candidates{};
  /// It opens again after a refusal, so that what is typed next is not taken for keys.
  bool insists = false;
  /// In the talk box, who is to hear. The line is then a message, and not a command.
  std::optional<Audience> listener{};
  /// The line is the reason for amending a closed battle to this result.
  std::optional<wire::Result> amendment{};
};

struct Notice {
  std::string text;
  bool is_refusal = false;
};

struct UiState {
  Area cursor = wire::NO_AREA;
  /// The character at the top left of a map that scrolls, once it has been drawn.
  std::optional<Point> origin;
  /// Whether the whole map is shown, however small.
  bool shows_overview = false;
  std::optional<FormationName> selected;
  /// Whether the standings and a roster are in place of the map, as they always are in a ladder.
  bool shows_platoons = false;
  std::string platoon;
  int log_scroll = 0;
  /// The reports in this range came while the user was away.
  std::size_t new_from = 0;
  std::size_t new_until = 0;

  /// Another audience's view, or a past one, is shown in place of the seat's own.
  std::optional<client::ViewSelection> selection;
  std::variant<std::monostate, Pager, Menu, Form, BattlePage> page;
  std::optional<Question> question;
  std::optional<Prompt> prompt;
  /// It lasts until the next key.
  Notice notice;
  /// The report of the last setback that the user has acknowledged. Later ones stay on show.
  int setback_seen = 0;
  /// In the tutorial, what to try next.
  std::string lesson;
};

}  // namespace vedette::screen
