#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace vedette::rules {

/// The indexes of two players who meet, with the lower one first.
using PlayerPair = std::pair<std::size_t, std::size_t>;

/// Returns how undesirable it is that two players meet, from 0. It is given the lower index first.
using PairingCriterion = std::function<std::int64_t(std::size_t, std::size_t)>;

/// Pairs off an even number of players so that the first criterion's costs add up to as little as
/// they can, then the second's, and so on. The pairs are in order. The greatest sums of all the
/// criteria, multiplied together, must be far within 64 bits.
std::vector<PlayerPair> best_matching(std::size_t players,
                                      const std::vector<PairingCriterion>& criteria);

}  // namespace vedette::rules
