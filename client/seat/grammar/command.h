#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "client/seat/grammar/parameter.h"
#include "client/seat/grammar/plan.h"
#include "common/base/unicode.h"
#include "common/terms/modes.h"

namespace vedette::client {

/// How a menu offers a command.
struct MenuEntry {
  enum class Menu : std::uint8_t { kRulings, kRoster };

  /// A menu is in order of this.
  int rank;
  std::string_view title;
  std::string_view hint{};
  /// What follows the command's name, and on a roster the platoon's, before the form's fields.
  std::string_view words{};
  Menu menu = Menu::kRulings;
  Scope scope = Scope::kAll;
  /// The form asks for one name where the command takes a list.
  bool one_of_each = false;
  /// It is not offered in a campaign whose sides have no commands.
  bool needs_commands = false;
  /// The form's list starts with all its choices in it.
  bool ticks_all = false;
  /// The form asks for a file where the command takes a choice or a file.
  bool from_file = false;
};

struct Command {
  std::string_view name;
  std::string_view purpose;
  Scope scope = Scope::kAll;
  /// It only shows or saves what its seat knows.
  bool is_query = false;
  std::vector<MenuEntry> entries{};
  Parameter<Plan> body{};
  /// Otherwise no menu offers it once the campaign has ended.
  bool outlasts_the_end = true;
};

/// `plan` is given the parameters' values, after the context if it takes that.
template <typename Planner, typename... T>
Command declare(Command command, Planner plan, const Parameter<T>&... parameters) {
  command.body = in_turn(plan, parameters...);
  return command;
}

/// "move FORMATION AREA"
inline std::string usage_of(const Command& command) {
  return std::string{trim(fmt::format("{} {}", command.name, command.body.shape.usage))};
}

}  // namespace vedette::client
