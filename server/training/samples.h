#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "common/bot/network/policy_network.h"
#include "proto/journal/record.pb.h"

namespace vedette::training {

/// The value network is told how the next so many cards favoured the side. The policy cannot change
/// the cards, and its choices are then judged apart from their luck.
inline constexpr std::array kHindsightCards{3, 8, 16, 32, 64};

/// An observation reduced to a fixed size: the campaign's features, the maximum and the mean of
/// each feature over the formations and over the steps, and last the luck of the cards to come.
using PooledFeatures =
    std::array<float, kHindsightCards.size() + bot::kFeatureCount<bot::CampaignFeatures> +
                          2 * (bot::kFeatureCount<bot::FormationFeatures> +
                               bot::kFeatureCount<bot::StepFeatures>)>;

/// Predicts how a campaign will end for the side. Training uses it to tell good choices from bad,
/// and it is not saved.
using ValueNetwork = bot::NeuralNetwork<std::tuple_size_v<PooledFeatures>>;

/// One choice that the policy made in a training campaign, and what came of it.
struct Sample {
  bot::Observation observation{};
  PooledFeatures pooled{};
  /// The index of the option that was chosen, and the probability that the policy gave it.
  std::size_t chosen = 0;
  float probability = 0;
  /// The value network's prediction.
  float predicted_value = 0;
  /// The time of the choice, counted in cards for every two sides.
  float time = 0;
  /// The platoon battles that the side had opened by then.
  int games_opened = 0;
  /// The amount by which the campaign then went better than predicted.
  float advantage = 0;
  /// The value that should have been predicted.
  float target_value = 0;
};

/// Turns the options' scores into the probabilities with which the policy tries them.
std::vector<float> softmax(std::vector<float> scores);

/// Sets the advantage and the target value of one side's samples, which are in order of play, by
/// generalised advantage estimation. `result` runs from -1 for a defeat to 1 for a win.
void estimate_advantages(std::span<Sample> samples, float result);

/// Plays one campaign, and returns a sample for each choice of the policy. The seed decides whether
/// its opponents are the easy level, the normal level or the policy itself.
std::vector<Sample> collect_samples(const journal::Scenario& scenario,
                                    const bot::PolicyNetwork& policy, const ValueNetwork& value,
                                    std::uint64_t seed);

}  // namespace vedette::training
