#pragma once

#include "client/screen/control/desk.h"

/// Keys and clicks while nothing is open over the map.
namespace vedette::screen {

void press_on_map(Desk& desk, Key key);
void click_area(Desk& desk, Area area);
void select(Desk& desk, const FormationName& formation);

}  // namespace vedette::screen
