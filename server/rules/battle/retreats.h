#pragma once

#include "proto/wire/order.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 15.
MaybeRefusal choose_retreat(Play& play, const Actor& actor, const wire::Retreat& order);

/// Rule 24, for an attacker's win: the defenders retreat and the attackers enter. Only formations
/// that still stand where the battle lists them take part.
void yield_ground(Play& play, const Battle& battle);

}  // namespace vedette::rules
