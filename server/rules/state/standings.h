#pragma once

#include "common/protocol/repeated.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// Returns the standings, best first (platoon rule 14). Outside a ladder they hold results alone,
/// since sackings are secret.
Repeated<wire::Standing> standings_of(const wire::Rules& rules, const Position& position);

}  // namespace vedette::rules
