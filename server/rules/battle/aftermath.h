#pragma once

#include "common/game/battles.h"
#include "server/rules/play.h"

namespace vedette::rules {

/// Closes an open battle as its settlement says, or by dice if it has no result, and carries out
/// rule 24.
void settle(Play& play, int battle);
/// The same, with this result.
void close_battle(Play& play, int battle, const wire::Result& result);

/// The battle with its forces alone: nothing offered, disputed or agreed.
Battle without_paperwork(Battle battle);

}  // namespace vedette::rules
