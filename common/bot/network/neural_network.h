#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <span>

namespace vedette::bot {

/// The slope of `leaky_relu` below 0. With none, a unit could fall silent in training for good.
inline constexpr float kLeak = 0.0625F;

inline float leaky_relu(float sum) {
  return std::max(sum, kLeak * sum);
}

/// `terms` is a copy, so that the compiler knows that it is not `sums` and adds several at once.
template <std::size_t kSize>
void add_scaled(std::array<float, kSize>& sums, const std::array<float, kSize> terms, float scale) {
  for (std::size_t unit = 0; unit < kSize; ++unit) {
    sums[unit] += terms[unit] * scale;
  }
}

/// One number for each unit of a network's first hidden layer, and of its second.
using Hidden1 = std::array<float, 48>;
using Hidden2 = std::array<float, 16>;

/// A fully connected neural network with two hidden layers and one output. It only adds and
/// multiplies, in a fixed order, so every machine gets the same output.
template <std::size_t kInputs>
struct NeuralNetwork {
  /// Returns the first layer's `sums` with some more inputs added, the first of which has the index
  /// `first`. Evaluations that have inputs in common can share that work.
  Hidden1 accumulate(Hidden1 sums, std::span<const float> inputs, std::size_t first) const {
    for (const float input : inputs) {
      if (input != 0) {
        add_scaled(sums, hidden1_weights[first], input);
      }
      ++first;
    }
    return sums;
  }

  Hidden1 hidden1_sums(std::span<const float, kInputs> inputs) const {
    return accumulate(hidden1_bias, inputs, 0);
  }

  Hidden2 hidden2_sums(const Hidden1& hidden1) const {
    Hidden2 sums = hidden2_bias;
    for (std::size_t unit = 0; unit < hidden1.size(); ++unit) {
      add_scaled(sums, hidden2_weights[unit], leaky_relu(hidden1[unit]));
    }
    return sums;
  }

  /// Returns the network's output, given the first layer's sums.
  float output(const Hidden1& hidden1) const {
    const Hidden2 hidden2 = hidden2_sums(hidden1);
    float sum = 0;
    for (std::size_t unit = 0; unit < hidden2.size(); ++unit) {
      sum += output_weights[unit] * leaky_relu(hidden2[unit]);
    }
    return sum;
  }

  std::array<Hidden1, kInputs> hidden1_weights;
  Hidden1 hidden1_bias;
  std::array<Hidden2, std::tuple_size_v<Hidden1>> hidden2_weights;
  Hidden2 hidden2_bias;
  Hidden2 output_weights;
};

/// All of a network's weights and biases as one array, to and from which it can be `bit_cast`.
template <typename Model>
using FlatWeights = std::array<float, sizeof(Model) / sizeof(float)>;

}  // namespace vedette::bot
