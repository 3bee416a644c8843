#pragma once

#include "common/base/words.h"
#include "server/rules/ladder/matching.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// Platoon rule 14: the best pairing of those platoons, by their places in the list. If they are
/// odd in number, the place after the last is the bye.
std::vector<Pair> pair_off(const wire::Rules& rules, const Position& position,
                           const Strings& platoons);

}  // namespace vedette::rules
