#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Campaign rule 3: how a side's commands share its cards.

/// Hands the card to the next in the rota, unless the one that has it can still use it.
Progress hand_on_card(Play& play);

/// The command does no more on this card.
void pass(Play& play, Side side, const std::string& command);

}  // namespace vedette::rules
