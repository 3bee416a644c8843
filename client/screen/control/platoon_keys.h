#pragma once

#include "client/screen/control/desk.h"
#include "client/screen/keys.h"

namespace vedette::screen {

/// Keys and clicks on the standings and rosters.

/// Puts them in place of the map, with any choice that is owed on top.
void show_platoons(Desk& desk);
void press_on_platoons(Desk& desk, Key key);
/// By its row in the standings.
void pick_platoon(Desk& desk, int row);

}  // namespace vedette::screen
