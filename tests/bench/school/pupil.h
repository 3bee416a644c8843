#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <numeric>
#include <span>

#include "common/bot/network/scorer.h"
#include "tests/bench/school/dice.h"

namespace vedette::school {

/// A scorer that is being trained, by Adam's method.
template <typename Scorer>
class Pupil {
 public:
  explicit Pupil(const Scorer& start) : scorer_(start) {}

  /// One that knows nothing.
  static Scorer scattered(Dice dice) {
    const auto scatter = [&dice](auto& rows) {
      const double width = std::sqrt(6.0 / static_cast<double>(rows.size()));
      for (auto& row : rows) {
        std::ranges::generate(row,
                              [&] { return static_cast<float>((2 * dice.share() - 1) * width); });
      }
    };
    Scorer scorer{};
    scatter(scorer.to_wide);
    scatter(scorer.to_narrow);
    std::ranges::generate(scorer.to_score,
                          [&dice] { return static_cast<float>((dice.share() - 0.5) / 5); });
    return scorer;
  }

  const Scorer& scorer() const { return scorer_; }

  /// Adds `slope` times the gradient of a score to `gradient`, but for the weights of the inputs.
  /// Gives the slope at each of the first layer's sums, for `blame_inputs`.
  typename Scorer::Wide blame(Scorer& gradient, const typename Scorer::Wide& wide,
                              float slope) const {
    const typename Scorer::Narrow narrow = scorer_.narrow_from(wide);
    typename Scorer::Narrow at_narrow{};
    for (std::size_t unit = 0; unit < Scorer::kNarrow; ++unit) {
      gradient.to_score[unit] += slope * Scorer::bend(narrow[unit]);
      at_narrow[unit] = slope * steepness(narrow[unit]) * scorer_.to_score[unit];
    }
    Scorer::add_scaled(gradient.narrow_bias, at_narrow, 1);
    typename Scorer::Wide at_wide{};
    for (std::size_t unit = 0; unit < Scorer::kWide; ++unit) {
      Scorer::add_scaled(gradient.to_narrow[unit], at_narrow, Scorer::bend(wide[unit]));
      at_wide[unit] =
          steepness(wide[unit]) * std::transform_reduce(at_narrow.begin(), at_narrow.end(),
                                                        scorer_.to_narrow[unit].begin(), 0.0F);
    }
    Scorer::add_scaled(gradient.wide_bias, at_wide, 1);
    return at_wide;
  }

  static void blame_inputs(Scorer& gradient, const typename Scorer::Wide& at_wide,
                           std::span<const float> inputs, std::size_t first) {
    for (const float input : inputs) {
      Scorer::add_scaled(gradient.to_wide[first++], at_wide, input);
    }
  }

  /// Moves up the sum of the gradients.
  void learn(std::span<const Scorer> gradients, double rate) {
    constexpr float kMomentum = 0.9F;
    constexpr float kMemory = 0.999F;
    constexpr float kDecay = 0.02F;
    Weights sum{};
    for (const Scorer& gradient : gradients) {
      Scorer::add_scaled(sum, std::bit_cast<Weights>(gradient), 1);
    }
    ++lessons_;
    const auto step = static_cast<float>(rate * std::sqrt(1 - std::pow(kMemory, lessons_)) /
                                         (1 - std::pow(kMomentum, lessons_)));
    auto weights = std::bit_cast<Weights>(scorer_);
    for (std::size_t place = 0; place < weights.size(); ++place) {
      mean_[place] = kMomentum * mean_[place] + (1 - kMomentum) * sum[place];
      square_[place] =
          kMemory * square_[place] + (1 - kMemory) * (sum[place] * sum[place] + 1e-12F);
      weights[place] += step * (mean_[place] / std::sqrt(square_[place]) - kDecay * weights[place]);
    }
    scorer_ = std::bit_cast<Scorer>(weights);
  }

 private:
  using Weights = bot::WeightsOf<Scorer>;

  static float steepness(float sum) { return sum > 0 ? 1 : Scorer::kLeak; }

  Scorer scorer_;
  Weights mean_{};
  Weights square_{};
  int lessons_ = 0;
};

}  // namespace vedette::school
