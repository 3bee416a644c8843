#pragma once

#include "common/base/words.h"
#include "server/rules/ladder/matching.h"
#include "server/rules/state/position.h"

namespace vedette::rules {

/// Returns the best pairing of those platoons, as indexes into the list (platoon rule 14). If they
/// are odd in number, the index after the last stands for the bye.
std::vector<PlayerPair> pair_off(const wire::Rules& rules, const Position& position,
                                 const Strings& platoons);

}  // namespace vedette::rules
