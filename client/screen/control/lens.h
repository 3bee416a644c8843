#pragma once

#include "client/screen/control/desk.h"

/// Looking through a side's eyes, and back in time. The server supplies each view.
namespace vedette::screen {

/// Follows that audience live. The seat's own needs no lens.
void look_through(Desk& desk, Audience audience);
/// Ends any replay. An umpire keeps to the side's view that is on show.
void return_to_present(Desk& desk);
/// From the truth to Red, to Black, and back, in a replay or live.
void switch_view(Desk& desk);
/// Brings a live lens up to date.
void refresh_lens(Desk& desk);

void start_replay(Desk& desk);
void replay_from_report(Desk& desk, int report);
/// False if the key means nothing to a replay.
bool press_in_replay(Desk& desk, Key key);

}  // namespace vedette::screen
