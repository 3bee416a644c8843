#pragma once

#include "common/battle/battles.h"
#include "proto/wire/report.pb.h"
#include "server/rules/play/chance.h"

/// Rule 23.
namespace vedette::rules {

wire::BattleDice roll_battle(const Board& board, const Battle& battle, Chance& chance);
wire::Result result_of(const Battle& battle, const wire::BattleDice& dice);

/// Platoon rule 16: each full 2 SP lost marks a random section or piece of kit in the line-ups.
wire::Result as_platoon_result(const Battle& battle, const wire::Result& in_sp, Chance& chance);

}  // namespace vedette::rules
