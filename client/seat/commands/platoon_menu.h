#pragma once

#include <string>

#include "client/seat/commands/menu.h"

namespace vedette::client {

/// All that the seat can do about the platoon. If it owes a choice, that choice alone.
/// An umpire who has a side's view on show is offered no rulings.
Menu platoon_menu(const ClientState& state, const Platoon& platoon, Side on_show = wire::NO_SIDE);
/// The command that saves its muster sheet.
std::string print_command(const Platoon& platoon);

}  // namespace vedette::client
