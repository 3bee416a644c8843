#pragma once

#include <cstddef>
#include <cstdint>

#include "common/bot/analysis/noise.h"

namespace vedette::training {

/// The trainer's random numbers. Unlike those of the standard library's distributions, they are the
/// same on every machine.
class SeededRandom {
 public:
  explicit SeededRandom(std::uint64_t seed) : seed_(seed) {}

  /// Returns a number in [0, 1).
  double uniform() { return bot::noise(seed_, drawn_++); }
  /// Returns true with that probability.
  bool chance(double probability) { return uniform() < probability; }
  /// Returns a whole number from `min` to `max`, including both.
  int between(int min, int max) { return min + static_cast<int>(uniform() * (max - min + 1)); }
  std::size_t below(std::size_t count) {
    return static_cast<std::size_t>(uniform() * static_cast<double>(count));
  }

 private:
  std::uint64_t seed_;
  std::uint64_t drawn_ = 0;
};

}  // namespace vedette::training
