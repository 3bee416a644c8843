#pragma once

#include "client/screen/control/console_session.h"
#include "client/screen/keys.h"

namespace vedette::screen {

/// Handles the keys that work alike over the map and over the platoons. Returns false for any other
/// key.
bool press_anywhere(ConsoleSession& session, Key key);

/// Returns a notice of the setbacks that the user has yet to acknowledge, which may be empty.
StatusMessage setback_notice(const ConsoleSession& session);

}  // namespace vedette::screen
