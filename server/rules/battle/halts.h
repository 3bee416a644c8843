#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Rule 22: stops the cards, and keeps them stopped until every battle has a result.
Progress halt_for_battles(Play& play);

}  // namespace vedette::rules
