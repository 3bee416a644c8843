#pragma once

#include "common/battle/battles.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Closes one battle that is agreed or that dice settle automatically, between cards (rule 21).
AutoStepResult settle_next_battle(Play& context);

}  // namespace vedette::rules
