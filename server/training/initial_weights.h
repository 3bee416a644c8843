#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>

#include "common/bot/network/policy_network.h"
#include "server/training/seeded_random.h"

namespace vedette::training {

/// Returns a network with random weights and no biases.
template <typename Model>
Model random_network(std::uint64_t seed) {
  SeededRandom random{seed};
  const auto randomise = [&random](auto& rows) {
    const double limit = std::sqrt(6.0 / static_cast<double>(rows.size()));
    for (auto& row : rows) {
      std::ranges::generate(row,
                            [&] { return static_cast<float>((2 * random.uniform() - 1) * limit); });
    }
  };
  Model network{};
  randomise(network.hidden1_weights);
  randomise(network.hidden2_weights);
  std::ranges::generate(network.output_weights,
                        [&random] { return static_cast<float>((random.uniform() - 0.5) / 5); });
  return network;
}

/// Returns the network from which training starts afresh. Its weights are random, except that it
/// mostly prefers the steps that the normal level does, which saves many rounds.
bot::PolicyNetwork initial_policy();

}  // namespace vedette::training
