#pragma once

#include "client/screen/control/console_session.h"

/// These functions handle keys and clicks while nothing is open over the map.
namespace vedette::screen {

void press_on_map(ConsoleSession& session, Key key);
void click_area(ConsoleSession& session, Area area);
void select(ConsoleSession& session, const FormationName& formation);

}  // namespace vedette::screen
