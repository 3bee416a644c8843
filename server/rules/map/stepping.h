#pragma once

#include "common/orders/steps.h"
#include "server/rules/play/play.h"

/// Rules 13 to 19: what a step meets.
namespace vedette::rules {

/// It is refused on what the side knows, and resolved on the truth.
MaybeRefusal take_step(Play& play, const Actor& actor, const Step& step);

/// Rule 15.
void advance(Play& play, Side side, const Formation& committed);

/// Rule 19: opens a battle for the area, or joins the one that is there. It has been checked.
void engage(Play& play, Side side, const Formation& formation, Area area, bool by_umpire = false);

}  // namespace vedette::rules
