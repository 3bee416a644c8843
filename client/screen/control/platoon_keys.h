#pragma once

#include "client/screen/control/console_session.h"
#include "client/screen/keys.h"

namespace vedette::screen {

/// Keys and clicks on the standings and rosters.

/// Puts them in place of the map, with any choice that is owed on top.
void show_platoons(ConsoleSession& session);
void press_on_platoons(ConsoleSession& session, Key key);
/// By its row in the standings.
void pick_platoon(ConsoleSession& session, int row);

}  // namespace vedette::screen
