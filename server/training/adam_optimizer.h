#pragma once

#include <bit>
#include <cmath>
#include <cstddef>
#include <span>

#include "common/bot/network/neural_network.h"

namespace vedette::training {

/// Holds a network and improves its weights by Adam's method, with decoupled weight decay.
template <typename Model>
class AdamOptimizer {
 public:
  explicit AdamOptimizer(const Model& start) : network_(start) {}

  const Model& network() const { return network_; }

  /// Takes one step up the sum of the gradients.
  void ascend(std::span<const Model> gradients, double learning_rate) {
    constexpr float kBeta1 = 0.9F;
    constexpr float kBeta2 = 0.999F;
    constexpr float kEpsilon = 1e-12F;
    constexpr float kWeightDecay = 0.02F;
    Weights sum{};
    for (const Model& gradient : gradients) {
      bot::add_scaled(sum, std::bit_cast<Weights>(gradient), 1);
    }
    ++steps_;
    const auto step = static_cast<float>(learning_rate * std::sqrt(1 - std::pow(kBeta2, steps_)) /
                                         (1 - std::pow(kBeta1, steps_)));
    auto weights = std::bit_cast<Weights>(network_);
    for (std::size_t index = 0; index < weights.size(); ++index) {
      mean_[index] = kBeta1 * mean_[index] + (1 - kBeta1) * sum[index];
      mean_square_[index] =
          kBeta2 * mean_square_[index] + (1 - kBeta2) * (sum[index] * sum[index] + kEpsilon);
      weights[index] +=
          step * (mean_[index] / std::sqrt(mean_square_[index]) - kWeightDecay * weights[index]);
    }
    network_ = std::bit_cast<Model>(weights);
  }

 private:
  using Weights = bot::FlatWeights<Model>;

  Model network_;
  /// The running means of each weight's gradient and of its square.
  Weights mean_{};
  Weights mean_square_{};
  int steps_ = 0;
};

}  // namespace vedette::training
