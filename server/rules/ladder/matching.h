#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace vedette::rules {

/// The lower place first.
using Pair = std::pair<std::size_t, std::size_t>;

/// How much it is to be avoided that two players meet, from 0. It is given the lower place first.
using Reluctance = std::function<std::int64_t(std::size_t, std::size_t)>;

/// Pairs off an even number of players so that the first reluctance adds up to as little as it can,
/// then the second, and so on. The pairs are in order. The greatest sums of them all, multiplied
/// together, must be far within 64 bits.
std::vector<Pair> best_matching(std::size_t players, const std::vector<Reluctance>& reluctances);

}  // namespace vedette::rules
