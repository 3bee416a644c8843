#pragma once

#include "client/seat/grammar/parameter.h"

namespace vedette::client {

/// These read what follows "result N", in a battle of units and in one of platoons.
Parameter<wire::BattleOrder> units_result_part();
Parameter<wire::BattleOrder> platoons_result_part();

}  // namespace vedette::client
