#pragma once

#include "client/screen/control/console_session.h"

/// Looking through a side's eyes, and back in time. The server supplies each view.
namespace vedette::screen {

/// Follows that audience live. The seat's own needs no lens.
void look_through(ConsoleSession& session, Audience audience);
/// Ends any replay. An umpire keeps to the side's view that is on show.
void return_to_present(ConsoleSession& session);
/// From the truth to Red, to Black, and back, in a replay or live.
void switch_view(ConsoleSession& session);
/// Brings a live lens up to date.
void refresh_live_view(ConsoleSession& session);

void start_replay(ConsoleSession& session);
void replay_from_report(ConsoleSession& session, int report);
/// False if the key means nothing to a replay.
bool press_in_replay(ConsoleSession& session, Key key);

}  // namespace vedette::screen
