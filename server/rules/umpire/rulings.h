#pragma once

#include "proto/umpire/ruling.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Carries out a ruling on the game, or refuses it and emits nothing. `play_on` comes next.
/// Seats and announcements are the host's business.
MaybeRefusal give_ruling(Play& play, const umpire::Ruling& ruling);

}  // namespace vedette::rules
