#pragma once

#include "client/screen/control/console_session.h"
#include "client/screen/keys.h"

namespace vedette::screen {

/// These functions handle keys and clicks on the standings and rosters.

/// Shows the standings and rosters in place of the map, with any choice that is owed on top.
void show_platoons(ConsoleSession& session);
void press_on_platoons(ConsoleSession& session, Key key);
/// Selects the platoon in that row of the standings.
void pick_platoon(ConsoleSession& session, int row);

}  // namespace vedette::screen
