#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 8: just before a turn's first card come arrivals, recovery and attrition.
Progress begin_turn(Play& play);

}  // namespace vedette::rules
