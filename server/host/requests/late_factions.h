#pragma once

#include "common/map/board.h"
#include "common/protocol/refusal.h"
#include "proto/umpire/ruling.pb.h"

namespace vedette::host {

/// Gives a joining platoon's ruling the faction that it names or has attached, if the campaign
/// lacks it. Tables are only ever read here, and never taken from a client.
MaybeRefusal attach_faction(const Board& board, umpire::Ruling& ruling);

}  // namespace vedette::host
