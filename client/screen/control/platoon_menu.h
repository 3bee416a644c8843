#pragma once

#include <string>

#include "client/screen/scene.h"
#include "client/screen/state.h"

namespace vedette::screen {

/// All that the seat can do about the platoon. If it owes a choice, that choice alone.
Menu platoon_menu(const Scene& scene, const Platoon& platoon);
/// The command that saves its muster sheet.
std::string print_command(const Platoon& platoon);

}  // namespace vedette::screen
