#pragma once

#include <cstdint>

#include "tests/support/random_play.h"

namespace vedette::test {

/// Picks frontier, ladder or county by the seed, and gives a map random rules.
journal::Founding random_founding(std::uint32_t seed);

/// Some seat that is wanted gives a legal command, and now and then the umpire tries a ruling. A
/// ladder's umpire pairs its rounds.
void play_random_turn(World& world, RandomPlayer& random);

}  // namespace vedette::test
