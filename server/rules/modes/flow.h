#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Does all that happens by itself (jokers, forced advances, dice battles, further cards, the end)
/// until somebody has something to decide. It depends on the position alone, so it can take over
/// after any order, ruling or rewind, or from itself. False if it stopped because the play had had
/// its ration, and must be called again before anything else is done.
bool play_on(Play& play);

}  // namespace vedette::rules
