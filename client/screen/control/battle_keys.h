#pragma once

#include "client/screen/control/desk.h"

/// The battle page and its result form.
namespace vedette::screen {

/// With no number, the battle that most needs this seat, or else the latest.
void open_battle(Desk& desk, int number = 0);
void press_in_battle(Desk& desk, BattlePage& page, Key key);
/// Keeps the page true when the battle changes under it.
void refresh_battle(Desk& desk, BattlePage& page);

}  // namespace vedette::screen
