#pragma once

#include "client/screen/control/console_session.h"
#include "client/screen/keys.h"

namespace vedette::screen {

/// The keys that work alike over the map and over the platoons. False if it is not one of them.
bool press_anywhere(ConsoleSession& session, Key key);

/// Empty if the user has acknowledged them all.
Notice setback_notice(const ConsoleSession& session);

}  // namespace vedette::screen
