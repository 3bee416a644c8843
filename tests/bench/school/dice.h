#pragma once

#include <cstdint>

#include "common/bot/analysis/whim.h"

namespace vedette::school {

/// The school's chance, which is the same on every machine.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : seed_(seed) {}

  /// In [0, 1).
  double share() { return bot::whim(seed_, thrown_++); }
  bool chance(double of) { return share() < of; }
  int between(int least, int most) {
    return least + static_cast<int>(share() * (most - least + 1));
  }
  std::size_t below(std::size_t count) {
    return static_cast<std::size_t>(share() * static_cast<double>(count));
  }

 private:
  std::uint64_t seed_;
  std::uint64_t thrown_ = 0;
};

}  // namespace vedette::school
