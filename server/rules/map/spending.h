#pragma once

#include "server/rules/play/play.h"

namespace vedette::rules {

/// Rules 12 and 15: waits for the card's side, or takes a step for it, or ends the card.
Progress spend_card(Play& play);
/// A command only passes.
MaybeRefusal end_card_early(Play& play, const Actor& actor);

}  // namespace vedette::rules
