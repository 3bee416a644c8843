#pragma once

#include <string>

#include "common/base/words.h"
#include "common/terms/refusal.h"
#include "proto/umpire/ruling.pb.h"
#include "server/rules/play/play.h"

namespace vedette::rules {

/// Games that do not come from the map: all of a ladder's, and those added during a halt.

/// Whether the platoon exists, has not retired and has no open game.
MaybeRefusal check_free_to_play(const Play& play, const std::string& platoon);

/// The platoons must be free to play.
void open_fixture(Play& play, const Strings& first, const Strings& second);
MaybeRefusal make_fixture(Play& play, const umpire::Fixture& ruling);
/// Gives everyone who is free a game or the bye.
MaybeRefusal pair_round(Play& play, const umpire::PairRound& ruling);

}  // namespace vedette::rules
