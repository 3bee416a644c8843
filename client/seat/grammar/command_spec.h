#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "client/seat/grammar/command_plan.h"
#include "client/seat/grammar/parameter.h"
#include "common/base/unicode.h"
#include "common/protocol/modes.h"

namespace vedette::client {

/// The description of one item with which a menu offers a command.
struct MenuItemSpec {
  enum class Menu : std::uint8_t { kRulings, kRoster };

  /// A menu's items are sorted by rank.
  int rank;
  std::string_view title;
  std::string_view hint{};
  /// These words follow the command's name, and on a roster the platoon's, before the form's
  /// fields.
  std::string_view words{};
  Menu menu = Menu::kRulings;
  ModeScope scope = ModeScope::kAll;
  /// The form asks for one name where the command takes a list.
  bool one_of_each = false;
  /// If this is set, the item is left out of a campaign for which it is false.
  bool (*is_offered)(const wire::Setting&) = nullptr;
  /// The form's list starts with all its choices in it.
  bool ticks_all = false;
  /// The form asks for a file where the command takes a choice or a file.
  bool from_file = false;
};

/// The declaration of one command that can be typed: its name, parameters, help and menu items.
struct CommandSpec {
  std::string_view name;
  std::string_view purpose;
  ModeScope scope = ModeScope::kAll;
  /// The command only shows or saves what its seat knows.
  bool is_query = false;
  std::vector<MenuItemSpec> entries{};
  /// If this is set, it checks that the scenario has what the command is about.
  MaybeRefusal (*needs)(const Board&) = nullptr;
  Parameter<CommandPlan> body{};
  /// Menus still offer the command once the campaign has ended.
  bool allowed_after_end = true;
};

/// Gives the command its parameters. `plan` is called with their values, after the context if it
/// takes that.
template <typename Planner, typename... T>
CommandSpec declare(CommandSpec command, Planner plan, const Parameter<T>&... parameters) {
  command.body = sequence(plan, parameters...);
  return command;
}

/// Returns text such as "move FORMATION AREA".
inline std::string usage_of(const CommandSpec& command) {
  return std::string{trim(fmt::format("{} {}", command.name, command.body.syntax.usage))};
}

}  // namespace vedette::client
