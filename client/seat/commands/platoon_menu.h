#pragma once

#include <string>

#include "client/seat/commands/menu.h"

namespace vedette::client {

/// Lists all that the seat can do about the platoon. If the platoon owes a choice, a player is
/// offered that choice alone. An umpire who is looking at a side's view is offered no rulings.
Menu platoon_menu(const ClientState& state, const Platoon& platoon,
                  Side viewed_side = wire::NO_SIDE);
/// Returns the command that saves the platoon's muster sheet.
std::string print_command(const Platoon& platoon);

}  // namespace vedette::client
