#pragma once

#include "server/rules/play/play.h"

/// Rules 7 to 12.
namespace vedette::rules {

Progress turn_card(Play& play);
Progress roll_for_joker(Play& play);
void end_card(Play& play, bool by_order);

int packs_played(const Play& play);

}  // namespace vedette::rules
