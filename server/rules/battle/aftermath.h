#pragma once

#include "common/battle/battles.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Rule 21: between cards, closes one battle that is agreed or that dice settle by themselves.
Progress settle_next_battle(Play& play);

/// Rule 24, for an attacker's win: the defenders retreat and the attackers enter. Only formations
/// that still stand where the battle lists them take part.
void yield_ground(Play& play, const Battle& battle);

}  // namespace vedette::rules
