#pragma once

#include "client/screen/control/console_session.h"

/// These functions handle keys on the battle page and its result form.
namespace vedette::screen {

/// Opens the battle's page. Given no number, it picks the battle that most needs this seat, or else
/// the latest.
void open_battle(ConsoleSession& session, int number = 0);
void press_in_battle(ConsoleSession& session, BattlePage& page, Key key);
/// Brings the page up to date when its battle has changed.
void refresh_battle(ConsoleSession& session, BattlePage& page);

}  // namespace vedette::screen
