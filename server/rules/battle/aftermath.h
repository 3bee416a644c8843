#pragma once

#include "common/game/battles.h"
#include "server/rules/play.h"

namespace vedette::rules {

/// Closes an open battle as its settlement says, or by dice if it has no result.
void settle(Play& play, int battle);

/// Rule 24, for an attacker's win: the defenders retreat and the attackers enter. Only formations
/// that still stand where the battle lists them take part.
void yield_ground(Play& play, const Battle& battle);

}  // namespace vedette::rules
