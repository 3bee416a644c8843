#pragma once

#include "common/protocol/refusal.h"
#include "proto/umpire/ruling.pb.h"
#include "server/rules/state/game.h"

namespace vedette::rules {

/// Tries the ruling on a copy of the game. What it shows depends on no card or die to come.
MaybeRefusal preview_ruling(const Game& game, const umpire::Ruling& ruling,
                            umpire::Preview& preview);

}  // namespace vedette::rules
