#pragma once

#include <string>

#include "common/base/words.h"
#include "common/protocol/refusal.h"
#include "proto/umpire/ruling.pb.h"
#include "server/rules/context/rule_context.h"

namespace vedette::rules {

/// A fixture is a game that does not come from the map: any in a ladder, or one added during a
/// halt.

/// Checks that the platoon exists, has not retired and has no open game.
MaybeRefusal check_free_to_play(const RuleContext& context, const std::string& platoon);

/// The platoons must be free to play.
void open_fixture(RuleContext& context, const Strings& first, const Strings& second);
MaybeRefusal make_fixture(RuleContext& context, const umpire::Fixture& ruling);
/// Gives everyone who is free a game or the bye.
MaybeRefusal pair_round(RuleContext& context, const umpire::PairRound& ruling);

}  // namespace vedette::rules
