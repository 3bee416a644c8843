#pragma once

#include <string>
#include <vector>

#include "client/seat/grammar/command.h"

namespace vedette::client {

struct MenuItem {
  std::string label;
  std::string help;
  /// What choosing it runs, once any fields are filled in.
  std::string command{};
  std::vector<Field> fields{};
  /// It settles a choice that is owed, for good.
  bool is_final = false;
  /// In place of a command, the battle whose page it opens.
  int battle = 0;
  /// In a list to tick.
  bool is_ticked = false;
  /// A front end asks this before it runs the command, if the command's plan asks nothing.
  std::string question{};
  /// An item with no command may open this platoon's page.
  std::string platoon{};
};

struct Menu {
  std::string title;
  std::vector<MenuItem> items;
};

/// Makes an item whose form asks for whatever the command line leaves out.
MenuItem form_item(const ClientState& state, const std::string& label, const std::string& line);

/// What the seat's commands offer on that menu. `subject` is typed after each command's name.
std::vector<MenuItem> items_of(const ClientState& state, MenuEntry::Menu menu,
                               const std::string& subject = "");
/// The first item has no command, and stands for the battles' own page.
Menu rulings_menu(const ClientState& state);

}  // namespace vedette::client
