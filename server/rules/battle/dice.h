#pragma once

#include "common/game/battles.h"
#include "proto/wire/report.pb.h"
#include "server/rules/chance.h"

/// Rule 23.
namespace vedette::rules {

wire::BattleDice roll_battle(const Board& board, const Battle& battle, Chance& chance);
wire::Result result_of(const Battle& battle, const wire::BattleDice& dice);

}  // namespace vedette::rules
