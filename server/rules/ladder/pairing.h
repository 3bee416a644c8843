#pragma once

#include <cstdint>
#include <functional>
#include <utility>
#include <vector>

namespace vedette::rules {

using Pair = std::pair<std::size_t, std::size_t>;
/// How much it is to be avoided that two players meet.
using Reluctance = std::function<std::int64_t(std::size_t, std::size_t)>;

/// Pairs off an even number of players. While the same players take part, each meets every other
/// before any meets one twice.
std::vector<Pair> pair_off(std::size_t players, const Reluctance& reluctance);

}  // namespace vedette::rules
