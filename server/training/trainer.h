#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "server/training/adam_optimizer.h"
#include "server/training/samples.h"
#include "server/training/seeded_random.h"

namespace vedette::training {

/// The scenarios that the hard level is trained on. Neither list may be empty.
struct TrainingScenarios {
  std::vector<journal::Scenario> built_in;
  std::vector<journal::Scenario> generated;
};

/// Returns the built-in scenarios that reward skill, and a thousand generated ones, at that pace.
TrainingScenarios default_training_scenarios(wire::Rules::Pace pace);

/// The length and the size of a training run.
struct TrainingOptions {
  int rounds = 1000;
  std::uint32_t seed = 0;
  std::size_t campaigns_per_round = 256;
  /// The number of samples in each step of the optimiser.
  std::size_t batch_size = 1024;
  /// Only the value network learns before this round, counting from 1. It starts from nothing in
  /// each run, and would mislead the policy at first.
  int first_policy_round = 12;
};

/// Trains the hard level's network by reinforcement learning. Each round plays campaigns under the
/// real rules, and then makes the choices that turned out well more likely. With one build, the
/// same arguments give the same weights.
class Trainer {
 public:
  Trainer(const bot::PolicyNetwork& start, TrainingScenarios scenarios,
          const TrainingOptions& options);

  /// Plays and learns from the next round, and returns the mean entropy of the policy's choices.
  double run_round();

  /// Returns the policy's weights averaged over the later rounds. The weights wander from round to
  /// round, and their mean plays better than any one set.
  bot::PolicyNetwork averaged_policy() const;

 private:
  std::vector<Sample> play_campaigns(SeededRandom& random) const;
  /// Takes one step of each optimiser, and returns the mean entropy of the batch.
  double learn_from(std::span<const Sample> batch, double learning_rate);
  void update_average();

  TrainingScenarios scenarios_;
  TrainingOptions options_;
  int round_ = 0;
  AdamOptimizer<bot::PolicyNetwork> policy_;
  AdamOptimizer<ValueNetwork> value_;
  bot::FlatWeights<bot::PolicyNetwork> average_;
  /// The bonus is adjusted after each round, to hold the entropy near its target.
  double entropy_bonus_ = 0.02;
};

}  // namespace vedette::training
