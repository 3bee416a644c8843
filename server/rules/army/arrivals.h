#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 9. One for which the whole map is too full waits for the next turn.
void bring_on_arrivals(Play& play, Side side, int turn);

}  // namespace vedette::rules
