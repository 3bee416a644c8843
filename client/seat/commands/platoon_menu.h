#pragma once

#include <string>

#include "client/seat/commands/menu.h"

namespace vedette::client {

/// All that the seat can do about the platoon. If it owes a choice, that choice alone.
Menu platoon_menu(const Picture& picture, const Platoon& platoon);
/// The command that saves its muster sheet.
std::string print_command(const Platoon& platoon);

}  // namespace vedette::client
