#pragma once

#include <string>
#include <vector>

#include "client/seat/grammar/command_spec.h"

namespace vedette::client {

/// An action that a front end offers, as a line of a menu or as a button.
struct MenuItem {
  std::string label;
  std::string help;
  /// Choosing the item runs this, once any fields are filled in.
  std::string command{};
  std::vector<FormField> fields{};
  /// The item settles a choice that is owed, for good.
  bool is_final = false;
  /// An item with no command may open this battle's page.
  int battle = 0;
  /// The item is ticked, in a checklist.
  bool is_ticked = false;
  /// A front end asks this before it runs the command, if the command's plan asks nothing.
  std::string question{};
  /// An item with no command may open this platoon's page.
  std::string platoon{};
};

/// A list of actions with a title.
struct Menu {
  std::string title;
  std::vector<MenuItem> items;
};

/// Makes an item whose form asks for whatever the command line leaves out.
MenuItem form_item(const ClientState& state, const std::string& label, const std::string& line);

/// Returns what the seat's commands offer on that menu. `subject` is typed after each command's
/// name.
std::vector<MenuItem> items_of(const ClientState& state, MenuItemSpec::Menu menu,
                               const std::string& subject = "");
/// Returns the umpire's menu. Its first item has no command, and stands for the battles' own page.
Menu rulings_menu(const ClientState& state);

}  // namespace vedette::client
