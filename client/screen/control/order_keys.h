#pragma once

#include "client/screen/control/console_session.h"
#include "client/screen/keys.h"
#include "client/seat/text/dispatch.h"

namespace vedette::screen {

/// Writing orders on the map, and reading what came of them.

/// Orders the selected formation to that area, or with `as_next_stop` on to it from where its march
/// ends.
void march_selected(ConsoleSession& session, Area area, bool as_next_stop = false);

/// Seals the orders, or unseals them.
void press_seal(ConsoleSession& session);

/// False if the key has nothing to do with standing orders.
bool press_order_key(ConsoleSession& session, Key key);

void show_dispatch(ConsoleSession& session, const client::Dispatch& dispatch);

}  // namespace vedette::screen
