#pragma once

#include "common/battle/battles.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Rule 21: between cards, closes one battle that is agreed or that dice settle by themselves.
Progress settle_next_battle(Play& play);

}  // namespace vedette::rules
