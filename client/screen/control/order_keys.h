#pragma once

#include "client/screen/control/console_session.h"
#include "client/screen/keys.h"
#include "client/seat/text/dispatch.h"

namespace vedette::screen {

/// These functions write orders on the map, and show what came of them.

/// Orders the selected formation to that area. If `as_next_stop` is set, the area is added to the
/// end of its march.
void march_selected(ConsoleSession& session, Area area, bool as_next_stop = false);

/// Seals the orders, or unseals them.
void press_seal(ConsoleSession& session);

/// Returns false if the key has nothing to do with standing orders.
bool press_order_key(ConsoleSession& session, Key key);

void show_dispatch(ConsoleSession& session, const client::Dispatch& dispatch);

}  // namespace vedette::screen
