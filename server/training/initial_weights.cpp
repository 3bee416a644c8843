#include "server/training/initial_weights.h"

#include <cstddef>

namespace vedette::training {

bot::PolicyNetwork initial_policy() {
  constexpr std::size_t kHeuristicInput =
      bot::kFirstStepInput + offsetof(bot::StepFeatures, relative_heuristic_value) / sizeof(float);
  auto network = random_network<bot::PolicyNetwork>(1);
  // The first unit of each layer carries that one input to the output.
  std::ranges::for_each(network.hidden1_weights, [](auto& row) { row[0] = 0; });
  std::ranges::for_each(network.hidden2_weights, [](auto& row) { row[0] = 0; });
  network.hidden1_weights[kHeuristicInput][0] = network.hidden2_weights[0][0] =
      network.output_weights[0] = 1.9F;
  return network;
}

}  // namespace vedette::training
