#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Each unit gains or loses the difference between the battle as it was, which is `old`, and as it
/// now stands, in whichever formation the unit now is. One that this battle destroyed can come
/// back; one that was lost later stays lost. The umpire is told of whatever cannot be done.
void amend_strengths(Play& play, const ClosedBattle& old);

}  // namespace vedette::rules
