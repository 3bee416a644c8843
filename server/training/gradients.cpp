#include "server/training/gradients.h"

#include <algorithm>
#include <cmath>
#include <optional>

#include "server/training/backpropagation.h"

namespace vedette::training {
namespace {

/// A sample stops counting once its choice has become this much more, or less, likely.
constexpr float kClipRange = 0.2F;
constexpr float kMaxRatio = 3;
/// Most options are less likely than this, and leaving them out saves most of the work.
constexpr float kMinProbability = 0.002F;
/// A policy that has given up open towns never tries one again, and so cannot learn better. It is
/// pushed towards them, so gently that a good reason to hold back still prevails.
constexpr float kCaptureBonus = 0.18F;

/// Returns the normal level's option if that is a live step into a town where no enemy is expected.
std::optional<std::size_t> open_capture(const bot::Observation& observation) {
  const auto found =
      std::ranges::find_if(observation.options, [](const bot::Observation::Option& option) {
        const bot::StepFeatures& step = option.features;
        return step.is_heuristic_choice > 0 && step.capture_value > 0 && step.is_held == 0 &&
               step.march.length == 0;
      });
  return found == observation.options.end()
             ? std::nullopt
             : std::optional<std::size_t>{found - observation.options.begin()};
}

/// Returns the slope of the clipped objective against the log of the chosen option's probability.
float clipped_slope(const Sample& sample, float probability_now) {
  const float ratio = probability_now / sample.probability;
  const bool is_clipped = sample.advantage > 0 ? ratio > 1 + kClipRange : ratio < 1 - kClipRange;
  return is_clipped ? 0 : sample.advantage * std::min(ratio, kMaxRatio);
}

}  // namespace

float add_policy_gradient(const bot::PolicyNetwork& policy, const Sample& sample,
                          float entropy_bonus, bot::PolicyNetwork& gradient) {
  const bot::Observation& observation = sample.observation;
  const std::vector<bot::Hidden1> sums = option_sums(policy, observation);
  const std::vector<float> probabilities = softmax(option_scores(policy, sums));
  const std::optional<std::size_t> capture = open_capture(observation);

  std::vector<std::size_t> likely;
  float covered = 0;
  float entropy = 0;
  for (std::size_t index = 0; index < probabilities.size(); ++index) {
    if (probabilities[index] >= kMinProbability || index == sample.chosen || index == capture) {
      likely.push_back(index);
      covered += probabilities[index];
      entropy -= probabilities[index] * std::log(probabilities[index]);
    }
  }
  entropy /= covered;

  const float for_chosen = clipped_slope(sample, probabilities[sample.chosen]);
  // The fewer the towns, the more that each counts.
  const float few_towns = observation.campaign.few_towns;
  const float for_capture = kCaptureBonus * few_towns * few_towns;
  bot::Hidden1 at_campaign{};
  for (const std::size_t index : likely) {
    const float probability = probabilities[index];
    // Returns the slope of the log of an option's probability against this option's score.
    const auto log_slope = [&](std::size_t option) {
      return (index == option ? 1.0F : 0.0F) - probability / covered;
    };
    const float slope = for_chosen * log_slope(sample.chosen) +
                        (capture ? for_capture * log_slope(*capture) : 0) -
                        entropy_bonus * probability * (std::log(probability) + entropy);
    const bot::Hidden1 at_hidden1 = backpropagate(policy, sums[index], slope, gradient);
    const auto& [formation, features] = observation.options[index];
    backpropagate_inputs(at_hidden1, as_inputs(observation.formations[formation]),
                         bot::kFirstFormationInput, gradient);
    backpropagate_inputs(at_hidden1, as_inputs(features), bot::kFirstStepInput, gradient);
    bot::add_scaled(at_campaign, at_hidden1, 1);
  }
  backpropagate_inputs(at_campaign, as_inputs(observation.campaign), bot::kFirstCampaignInput,
                       gradient);
  return entropy;
}

void add_value_gradient(const ValueNetwork& value, const Sample& sample, ValueNetwork& gradient) {
  const bot::Hidden1 sums = value.hidden1_sums(sample.pooled);
  const float error = sample.target_value - value.output(sums);
  backpropagate_inputs(backpropagate(value, sums, error, gradient), sample.pooled, 0, gradient);
}

}  // namespace vedette::training
