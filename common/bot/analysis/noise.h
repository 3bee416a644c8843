#pragma once

#include <cstdint>

namespace vedette::bot {

/// Returns a pseudo-random number in [0, 1) that depends only on the seed and the index.
double noise(std::uint64_t seed, std::uint64_t index);

}  // namespace vedette::bot
