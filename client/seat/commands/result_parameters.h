#pragma once

#include "client/seat/grammar/parameter.h"

namespace vedette::client {

/// What can follow "result N" in a battle of units, or of platoons.
Parameter<wire::BattleOrder> units_result_part();
Parameter<wire::BattleOrder> platoons_result_part();

}  // namespace vedette::client
