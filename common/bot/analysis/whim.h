#pragma once

#include <cstdint>

namespace vedette::bot {

/// In [0, 1): the same for the same seed and choice, and otherwise unrelated.
double whim(std::uint64_t seed, std::uint64_t choice);

}  // namespace vedette::bot
