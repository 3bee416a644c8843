#pragma once

#include <cstddef>
#include <numeric>
#include <span>

#include "common/bot/network/neural_network.h"

// A gradient has one number for each weight, so it is held in a network of the same type.
namespace vedette::training {

inline float leaky_relu_slope(float sum) {
  return sum > 0 ? 1 : bot::kLeak;
}

/// Adds `slope` times the gradient of the network's output to `gradient`, for all but the inputs'
/// weights. `hidden1` is the first layer's sums. Returns the slope at each of those sums, with
/// which `backpropagate_inputs` does the rest.
template <typename Model>
bot::Hidden1 backpropagate(const Model& network, const bot::Hidden1& hidden1, float slope,
                           Model& gradient) {
  const bot::Hidden2 hidden2 = network.hidden2_sums(hidden1);
  bot::Hidden2 at_hidden2{};
  for (std::size_t unit = 0; unit < hidden2.size(); ++unit) {
    gradient.output_weights[unit] += slope * bot::leaky_relu(hidden2[unit]);
    at_hidden2[unit] = slope * leaky_relu_slope(hidden2[unit]) * network.output_weights[unit];
  }
  bot::add_scaled(gradient.hidden2_bias, at_hidden2, 1);

  bot::Hidden1 at_hidden1{};
  for (std::size_t unit = 0; unit < hidden1.size(); ++unit) {
    bot::add_scaled(gradient.hidden2_weights[unit], at_hidden2, bot::leaky_relu(hidden1[unit]));
    at_hidden1[unit] = leaky_relu_slope(hidden1[unit]) *
                       std::transform_reduce(at_hidden2.begin(), at_hidden2.end(),
                                             network.hidden2_weights[unit].begin(), 0.0F);
  }
  bot::add_scaled(gradient.hidden1_bias, at_hidden1, 1);
  return at_hidden1;
}

/// Adds the gradient for the weights of some inputs, the first of which has the index `first`.
template <typename Model>
void backpropagate_inputs(const bot::Hidden1& at_hidden1, std::span<const float> inputs,
                          std::size_t first, Model& gradient) {
  for (const float input : inputs) {
    if (input != 0) {
      bot::add_scaled(gradient.hidden1_weights[first], at_hidden1, input);
    }
    ++first;
  }
}

}  // namespace vedette::training
