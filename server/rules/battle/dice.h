#pragma once

#include "common/battle/battles.h"
#include "proto/wire/report.pb.h"
#include "server/rules/context/chance_source.h"

/// These functions settle a battle by dice (rule 23).
namespace vedette::rules {

wire::BattleDice roll_battle(const Board& board, const Battle& battle, ChanceSource& chance);
wire::Result result_of(const Battle& battle, const wire::BattleDice& dice);

/// Converts losses in SP into a random section or piece of kit for each full 2 SP (platoon rule
/// 16).
wire::Result as_platoon_result(const Battle& battle, const wire::Result& in_sp,
                               ChanceSource& chance);

}  // namespace vedette::rules
