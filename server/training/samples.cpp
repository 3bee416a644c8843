#include "server/training/samples.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "common/protocol/side_parts.h"
#include "server/simulation/simulated_campaign.h"
#include "server/training/seeded_random.h"

namespace vedette::training {
namespace {

/// The shares of campaigns against each opponent. The rest are against the normal level.
constexpr double kAgainstEasy = 0.45;
constexpr double kAgainstItself = 0.1;
/// The margin of victory has this share in the result, so that a settled campaign still teaches.
constexpr double kShareOfMargin = 0.2;
/// Platoon players come for games, so an attack that opens one earns a small reward.
constexpr float kRewardForGame = 0.04F;
/// A prediction's error is passed back to earlier samples, and shrinks by this factor at each.
constexpr float kAdvantageLambda = 0.85F;
constexpr float kValueLambda = 0.95F;

/// Adds to the maximum and the mean of each feature, which lie in that order at the start of
/// `pool`.
template <typename Group>
void add_to_pool(std::span<float> pool, const Group& features, float weight) {
  for (std::size_t index = 0; const float feature : as_inputs(features)) {
    pool[index] = std::max(pool[index], feature);
    pool[bot::kFeatureCount<Group> + index++] += feature * weight;
  }
}

/// The steps' means are weighted by their `probabilities`.
PooledFeatures pool_features(const bot::Observation& observation,
                             std::span<const float> probabilities) {
  PooledFeatures pooled{};
  const std::span<float> rest{
      std::ranges::copy(as_inputs(observation.campaign), pooled.begin()).out, pooled.end()};
  for (const bot::FormationFeatures& features : observation.formations) {
    add_to_pool(rest, features, 1 / static_cast<float>(observation.formations.size()));
  }
  for (std::size_t index = 0; const float probability : probabilities) {
    add_to_pool(rest.subspan(2 * bot::kFeatureCount<bot::FormationFeatures>),
                observation.options[index++].features, probability);
  }
  return pooled;
}

std::size_t random_option(std::span<const float> probabilities, SeededRandom& random) {
  std::size_t index = 0;
  for (double left = random.uniform();
       index + 1 < probabilities.size() && left >= probabilities[index]; ++index) {
    left -= probabilities[index];
  }
  return index;
}

/// Returns how well the campaign ended for the side, from -1 to 1.
float result_for(Side side, const wire::Ending& ending) {
  const wire::Score& own = part_of(ending, side);
  const wire::Score& enemy = part_of(ending, other_colour(side));
  const double margin = (own.points() - enemy.points()) / (own.points() + enemy.points() + 4.0) +
                        (own.sp() - enemy.sp()) / (own.starting_sp() + enemy.starting_sp() + 1.0);
  const int result =
      ending.winner() == wire::DRAW ? 0 : (ending.winner() == win_for(side) ? 1 : -1);
  return static_cast<float>(std::lerp(result, std::tanh(3 * margin), kShareOfMargin));
}

float immediate_reward(const Sample& sample) {
  const bot::StepFeatures& step = sample.observation.options[sample.chosen].features;
  return kRewardForGame * sample.observation.campaign.has_platoons * step.attacks * step.is_held *
         (1 - step.joins);
}

}  // namespace

std::vector<float> softmax(std::vector<float> scores) {
  // No probability may reach 0, since its logarithm is taken.
  constexpr float kMinExponent = -30;
  const float best = std::ranges::max(scores);
  float total = 0;
  for (float& score : scores) {
    total += score = std::exp(std::max(score - best, kMinExponent));
  }
  for (float& score : scores) {
    score /= total;
  }
  return scores;
}

void estimate_advantages(std::span<Sample> samples, float result) {
  float advantage = 0;
  float correction = 0;
  float next_value = result;
  for (Sample& sample : samples | std::views::reverse) {
    const float error = immediate_reward(sample) + next_value - sample.predicted_value;
    advantage = error + kAdvantageLambda * advantage;
    correction = error + kValueLambda * correction;
    sample.advantage = advantage;
    sample.target_value = sample.predicted_value + correction;
    next_value = sample.predicted_value;
  }
}

std::vector<Sample> collect_samples(const journal::Scenario& scenario,
                                    const bot::PolicyNetwork& policy, const ValueNetwork& value,
                                    std::uint64_t seed) {
  SeededRandom random{seed};
  PerSide<std::vector<Sample>> samples;
  const auto explore = [&](Side side, const bot::Observation& observation) {
    const std::vector<float> probabilities =
        softmax(option_scores(policy, option_sums(policy, observation)));
    const std::size_t chosen = random_option(probabilities, random);
    const PooledFeatures pooled = pool_features(observation, probabilities);
    samples[side].push_back({observation, pooled, chosen, probabilities[chosen],
                             value.output(value.hidden1_sums(pooled))});
    return chosen;
  };
  PerSide<simulation::AgentFactory> players;
  for (const Side side : kColours) {
    players[side] = simulation::bot_factory(bot::Level::kHard, std::bind_front(explore, side));
  }
  if (const double opponent = random.uniform(); opponent < 1 - kAgainstItself) {
    players[kColours.at(random.below(kColours.size()))] =
        simulation::bot_factory(opponent < kAgainstEasy ? bot::Level::kEasy : bot::Level::kNormal);
  }

  const wire::Ending ending = simulation::simulate_campaign(scenario, players, seed).ending;
  std::vector<Sample> all;
  for (const Side side : kColours) {
    estimate_advantages(samples[side], result_for(side, ending));
    std::ranges::move(samples[side], std::back_inserter(all));
  }
  return all;
}

}  // namespace vedette::training
