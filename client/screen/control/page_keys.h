#pragma once

#include "client/screen/control/desk.h"
#include "client/screen/keys.h"

namespace vedette::screen {

/// The keys that work alike over the map and over the platoons. False if it is not one of them.
bool press_anywhere(Desk& desk, Key key);

/// Empty if the user has acknowledged them all.
Notice setback_notice(const Desk& desk);

}  // namespace vedette::screen
