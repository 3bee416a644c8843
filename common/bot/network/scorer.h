#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace vedette::bot {

/// A small neural network, which turns numbers into a score. It only adds and multiplies, in a
/// fixed order, so every machine gets the same.
template <std::size_t kInputs>
struct Scorer {
  static constexpr std::size_t kWide = 48;
  static constexpr std::size_t kNarrow = 16;
  using Wide = std::array<float, kWide>;
  using Narrow = std::array<float, kNarrow>;

  /// What is left of a sum below 0. A unit with none could fall silent in training, and never
  /// recover.
  static constexpr float kLeak = 0.0625F;
  static float bend(float sum) { return std::max(sum, kLeak * sum); }

  /// The first layer's sums, with `inputs` added from place `first`. Scores that have some inputs
  /// in common can share that work.
  Wide add(Wide sums, std::span<const float> inputs, std::size_t first) const {
    for (const float input : inputs) {
      add_scaled(sums, to_wide[first++], input);
    }
    return sums;
  }

  Narrow narrow_from(const Wide& wide) const {
    Narrow sums = narrow_bias;
    for (std::size_t unit = 0; unit < kWide; ++unit) {
      add_scaled(sums, to_narrow[unit], bend(wide[unit]));
    }
    return sums;
  }

  float score_from(const Wide& wide) const {
    const Narrow narrow = narrow_from(wide);
    float score = 0;
    for (std::size_t unit = 0; unit < kNarrow; ++unit) {
      score += to_score[unit] * bend(narrow[unit]);
    }
    return score;
  }

  /// `weights` is a copy, so that the compiler knows it is not `sums` and adds several at once.
  template <std::size_t kSize>
  static void add_scaled(std::array<float, kSize>& sums, const std::array<float, kSize> weights,
                         float scale) {
    for (std::size_t unit = 0; unit < kSize; ++unit) {
      sums[unit] += weights[unit] * scale;
    }
  }

  std::array<Wide, kInputs> to_wide;
  Wide wide_bias;
  std::array<Narrow, kWide> to_narrow;
  Narrow narrow_bias;
  Narrow to_score;
};

/// All that there is to a scorer, in the order of its members.
template <typename AnyScorer>
using WeightsOf = std::array<float, sizeof(AnyScorer) / sizeof(float)>;

}  // namespace vedette::bot
