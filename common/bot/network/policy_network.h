#pragma once

#include <span>
#include <vector>

#include "common/bot/network/features.h"
#include "common/bot/network/neural_network.h"

namespace vedette::bot {

/// The hard level's network, which scores one option from its features. The highest score is best.
using PolicyNetwork = NeuralNetwork<kInputCount>;

/// Returns the first layer's sums for each of the observation's options.
std::vector<Hidden1> option_sums(const PolicyNetwork& network, const Observation& observation);

/// Returns the score of each option, given its first layer's sums.
std::vector<float> option_scores(const PolicyNetwork& network, std::span<const Hidden1> sums);

}  // namespace vedette::bot
