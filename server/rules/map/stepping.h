#pragma once

#include "common/orders/steps.h"
#include "server/rules/play/play.h"

/// Rules 13 to 19: what a step meets.
namespace vedette::rules {

/// It is refused on what the side knows, and resolved on the truth.
Verdict take_step(Play& play, Side side, const Step& step);

/// Rule 15.
void advance(Play& play, Side side, const Formation& committed);

}  // namespace vedette::rules
