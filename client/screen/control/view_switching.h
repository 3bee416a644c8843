#pragma once

#include "client/screen/control/console_session.h"

/// These functions show another side's view, or a replay. The server supplies each view.
namespace vedette::screen {

/// Shows that audience's view, and keeps it live.
void show_view_of(ConsoleSession& session, Audience audience);
/// Ends any replay. An umpire keeps to the side's view that is displayed.
void return_to_present(ConsoleSession& session);
/// Switches from the truth to Red, to Black, and back, in a replay or live.
void switch_view(ConsoleSession& session);
/// Brings another audience's live view up to date, if one is displayed.
void refresh_live_view(ConsoleSession& session);

void start_replay(ConsoleSession& session);
void replay_from_report(ConsoleSession& session, int report);
/// Returns false if the key means nothing to a replay.
bool press_in_replay(ConsoleSession& session, Key key);

}  // namespace vedette::screen
