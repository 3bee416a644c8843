#pragma once

#include "common/terms/repeated.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// Platoon rule 14, best first. Outside a ladder it holds results alone, since sackings are secret.
Repeated<wire::Standing> standings_of(const wire::Rules& rules, const Position& position);

}  // namespace vedette::rules
