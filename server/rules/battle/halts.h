#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Rule 22: whether the cards are to stop once this one has ended.
bool must_halt(const Play& play);

/// Stops the cards, and keeps them stopped until every battle has a result.
Progress halt_for_battles(Play& play);

}  // namespace vedette::rules
