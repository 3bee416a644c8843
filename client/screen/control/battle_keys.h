#pragma once

#include "client/screen/control/console_session.h"

/// The battle page and its result form.
namespace vedette::screen {

/// With no number, the battle that most needs this seat, or else the latest.
void open_battle(ConsoleSession& session, int number = 0);
void press_in_battle(ConsoleSession& session, BattlePage& page, Key key);
/// Keeps the page true when the battle changes under it.
void refresh_battle(ConsoleSession& session, BattlePage& page);

}  // namespace vedette::screen
