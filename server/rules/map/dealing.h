#pragma once

#include "server/rules/play/play.h"

/// These functions turn and end cards, and roll for jokers (rules 7 to 12).
namespace vedette::rules {

AutoStepResult turn_card(Play& context);
AutoStepResult roll_for_joker(Play& context);
void end_card(Play& context, bool by_order);

int packs_played(const Play& context);

}  // namespace vedette::rules
