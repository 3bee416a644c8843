// The trainer of the hard level: its gradients, its optimiser and a short run.
#include <bit>
#include <cmath>
#include <cstddef>
#include <numeric>
#include <set>

#include <gmock/gmock.h>

#include "common/bot/network/weights_file.h"
#include "server/scenario/open_scenario.h"
#include "server/training/gradients.h"
#include "server/training/initial_weights.h"
#include "server/training/random_scenario.h"
#include "server/training/trainer.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

using bot::PolicyNetwork;
using testing::FloatNear;
using training::Sample;
using training::SeededRandom;
using training::ValueNetwork;

template <typename Model>
bot::FlatWeights<Model> flat(const Model& network) {
  return std::bit_cast<bot::FlatWeights<Model>>(network);
}

template <typename Group>
Group random_features(SeededRandom& random) {
  std::array<float, bot::kFeatureCount<Group>> inputs{};
  std::ranges::generate(inputs, [&] { return static_cast<float>(2 * random.uniform() - 1); });
  return std::bit_cast<Group>(inputs);
}

/// Returns a choice of the second of three options, none of which is the normal level's.
Sample random_sample(std::uint64_t seed) {
  SeededRandom random{seed};
  Sample sample{.pooled = random_features<training::PooledFeatures>(random),
                .chosen = 1,
                .target_value = static_cast<float>(2 * random.uniform() - 1)};
  bot::Observation& observation = sample.observation;
  observation.campaign = random_features<bot::CampaignFeatures>(random);
  observation.formations = {random_features<bot::FormationFeatures>(random),
                            random_features<bot::FormationFeatures>(random)};
  for (const std::size_t formation : {0U, 1U, 1U}) {
    observation.options.push_back({formation, random_features<bot::StepFeatures>(random)});
    observation.options.back().features.is_heuristic_choice = 0;
  }
  return sample;
}

std::vector<float> probabilities_of(const PolicyNetwork& policy, const Sample& sample) {
  return training::softmax(option_scores(policy, option_sums(policy, sample.observation)));
}

double squared_error(const ValueNetwork& value, const Sample& sample) {
  return std::pow(value.output(value.hidden1_sums(sample.pooled)) - sample.target_value, 2);
}

double entropy_of(std::span<const float> probabilities) {
  return std::accumulate(probabilities.begin(), probabilities.end(), 0.0,
                         [](double sum, double one) { return sum - one * std::log(one); });
}

/// Compares `gradient` with the change in `objective` when a weight is nudged each way. It tries
/// one weight in 13, which reaches every row of the network.
template <typename Model, typename Objective>
void expect_numerical_gradient(const Model& network, const Model& gradient,
                               const Objective& objective) {
  constexpr float kNudge = 0.001F;
  constexpr double kTolerance = 0.0005;
  const bot::FlatWeights<Model> slopes = flat(gradient);
  int steep = 0;
  for (std::size_t index = 0; index < slopes.size(); index += 13) {
    const auto nudged = [&](float by) {
      bot::FlatWeights<Model> weights = flat(network);
      weights[index] += by;
      return objective(std::bit_cast<Model>(weights));
    };
    EXPECT_NEAR(slopes[index], (nudged(kNudge) - nudged(-kNudge)) / (2 * kNudge), kTolerance)
        << "weight " << index;
    steep += std::abs(slopes[index]) > 10 * kTolerance ? 1 : 0;
  }
  EXPECT_GT(steep, 50);
}

TEST(Backpropagation, TheValueGradientAgreesWithANumericalOne) {
  const auto value = training::random_network<ValueNetwork>(1);
  Sample sample = random_sample(1);
  sample.target_value = 1;
  ValueNetwork gradient{};
  add_value_gradient(value, sample, gradient);
  expect_numerical_gradient(value, gradient, [&](const ValueNetwork& nudged) {
    return -squared_error(nudged, sample) / 2;
  });
}

TEST(Backpropagation, ThePolicyGradientAgreesWithANumericalOne) {
  constexpr float kEntropyBonus = 0.5F;
  const auto policy = training::random_network<PolicyNetwork>(1);
  Sample sample = random_sample(2);
  sample.advantage = 1.5F;
  sample.probability = probabilities_of(policy, sample)[sample.chosen] / 1.1F;
  PolicyNetwork gradient{};
  EXPECT_NEAR(add_policy_gradient(policy, sample, kEntropyBonus, gradient),
              entropy_of(probabilities_of(policy, sample)), 1e-5);
  expect_numerical_gradient(policy, gradient, [&](const PolicyNetwork& nudged) {
    const std::vector<float> probabilities = probabilities_of(nudged, sample);
    return sample.advantage * probabilities[sample.chosen] / sample.probability +
           kEntropyBonus * entropy_of(probabilities);
  });
}

TEST(PolicyGradient, IgnoresAChoiceThatHasAlreadyMovedFarEnough) {
  const auto policy = training::random_network<PolicyNetwork>(1);
  const auto has_gradient = [&](float advantage, float ratio) {
    Sample sample = random_sample(2);
    sample.advantage = advantage;
    sample.probability = probabilities_of(policy, sample)[sample.chosen] / ratio;
    PolicyNetwork gradient{};
    add_policy_gradient(policy, sample, 0, gradient);
    return flat(gradient) != flat(PolicyNetwork{});
  };
  EXPECT_FALSE(has_gradient(1, 1.3F));
  EXPECT_TRUE(has_gradient(-1, 1.3F));
  EXPECT_FALSE(has_gradient(-1, 0.7F));
  EXPECT_TRUE(has_gradient(1, 0.7F));
}

TEST(PolicyGradient, FavoursAnOpenTownThatTheNormalLevelWouldTake) {
  training::AdamOptimizer optimizer{training::random_network<PolicyNetwork>(1)};
  Sample sample = random_sample(3);
  sample.observation.campaign.few_towns = 1;
  sample.observation.options[2].features = {.is_heuristic_choice = 1, .capture_value = 0.5F};
  const std::vector<float> before = probabilities_of(optimizer.network(), sample);
  sample.probability = before[sample.chosen];
  for (int step = 0; step < 10; ++step) {
    std::array<PolicyNetwork, 1> gradient{};
    add_policy_gradient(optimizer.network(), sample, 0, gradient[0]);
    optimizer.ascend(gradient, 0.001);
  }
  EXPECT_GT(probabilities_of(optimizer.network(), sample)[2], before[2] + 0.08);
}

TEST(Adam, LowersTheValueNetworksError) {
  const std::array samples{random_sample(1), random_sample(2), random_sample(3), random_sample(4)};
  training::AdamOptimizer optimizer{training::random_network<ValueNetwork>(1)};
  const auto loss = [&] {
    return std::accumulate(samples.begin(), samples.end(), 0.0, [&](double sum, const Sample& one) {
      return sum + squared_error(optimizer.network(), one);
    });
  };
  const double before = loss();
  for (int step = 0; step < 80; ++step) {
    std::vector<ValueNetwork> gradients(samples.size());
    for (std::size_t index = 0; index < samples.size(); ++index) {
      add_value_gradient(optimizer.network(), samples.at(index), gradients[index]);
    }
    optimizer.ascend(gradients, 0.002);
  }
  EXPECT_LT(loss(), before / 100);
}

TEST(Adam, TheFirstStepIsTheLearningRateHoweverSteepTheGradient) {
  training::AdamOptimizer optimizer{PolicyNetwork{}};
  const std::array gradient{PolicyNetwork{.hidden1_weights = {},
                                          .hidden1_bias = {1000, -0.01F},
                                          .hidden2_weights = {},
                                          .hidden2_bias = {},
                                          .output_weights = {}}};
  optimizer.ascend(gradient, 0.5);
  EXPECT_NEAR(optimizer.network().hidden1_bias[0], 0.5, 1e-4);
  EXPECT_NEAR(optimizer.network().hidden1_bias[1], -0.5, 1e-4);
  EXPECT_EQ(optimizer.network().hidden1_bias[2], 0);
}

TEST(Softmax, CopesWithLargeScoresAndRulesOutNoOption) {
  EXPECT_THAT(training::softmax({1000, 1000 + std::log(3.0F), -1000}),
              ElementsAre(FloatNear(0.25F, 1e-4F), FloatNear(0.75F, 1e-4F),
                          AllOf(testing::Gt(0), testing::Lt(1e-9F))));
}

TEST(Advantages, AnUnexpectedWinCountsMostForTheLatestChoices) {
  std::vector<Sample> samples(
      3, Sample{.observation = {.campaign = {}, .formations = {}, .options = {{}}},
                .predicted_value = 0.5F});
  samples[1].time = 1;
  samples[2].time = 2;
  estimate_advantages(samples, 1);
  EXPECT_FLOAT_EQ(samples[2].advantage, 0.5F);
  EXPECT_FLOAT_EQ(samples[2].target_value, 1);
  EXPECT_THAT(samples[1].advantage, AllOf(testing::Gt(samples[0].advantage), testing::Lt(0.5F)));
  EXPECT_GT(samples[0].advantage, 0);
  EXPECT_THAT(samples[0].target_value, AllOf(testing::Gt(0.5F), testing::Lt(1)));

  estimate_advantages(samples, 0.5F);
  EXPECT_THAT(samples, testing::Each(testing::Field(&Sample::advantage, 0)));
}

TEST(Advantages, TheChoicesOfOneSittingShareTheCreditEqually) {
  std::vector<Sample> samples(3, Sample{.predicted_value = 0.5F});
  estimate_advantages(samples, 1);
  EXPECT_THAT(samples, testing::Each(testing::Field(&Sample::advantage, 0.5F)));
}

TEST(Samples, AreCollectedFromWrittenOrdersAndFromMoreSides) {
  journal::Scenario scenario = scenario::open_scenario("four-kings").scenario;
  scenario.mutable_setting()->mutable_rules()->set_pace(wire::Rules::ORDERS);
  const std::vector<Sample> samples = training::collect_samples(
      scenario, bot::trained_network(wire::Rules::ORDERS), ValueNetwork{}, 1);
  EXPECT_TRUE(any_of(samples, [](const Sample& sample) {
    return sample.observation.options[sample.chosen].features.march.length > 0;
  }));
  EXPECT_GT(samples.back().time, samples.front().time);
  EXPECT_NE(samples.back().advantage, 0);
}

TEST(RandomScenario, EachSeedGivesItsOwnScenario) {
  constexpr std::uint64_t kSeeds = 10;
  std::set<std::string> scenarios;
  for (std::uint64_t seed = 0; seed < 2 * kSeeds; ++seed) {
    scenarios.insert(training::random_scenario(seed % kSeeds).DebugString());
  }
  EXPECT_EQ(scenarios.size(), kSeeds);
}

PolicyNetwork after_short_training(std::uint32_t seed, int first_policy_round) {
  constexpr int kRounds = 2;
  training::Trainer trainer{
      bot::trained_network(wire::Rules::LIVE),
      {{scenario::open_scenario("drill").scenario}, {training::random_scenario(0)}},
      {.rounds = kRounds,
       .seed = seed,
       .campaigns_per_round = 3,
       .batch_size = 15,
       .first_policy_round = first_policy_round}};
  for (int round = 0; round < kRounds; ++round) {
    EXPECT_GT(trainer.run_round(), 0);
  }
  return trainer.averaged_policy();
}

TEST(Trainer, AShortRunChangesTheWeightsAndDependsOnlyOnItsSeed) {
  const auto trained = flat(after_short_training(1, 1));
  EXPECT_NE(trained, flat(bot::trained_network(wire::Rules::LIVE)));
  EXPECT_THAT(trained,
              testing::Pointwise(FloatNear(0.1F), flat(bot::trained_network(wire::Rules::LIVE))));
  EXPECT_EQ(flat(after_short_training(1, 1)), trained);
  EXPECT_NE(flat(after_short_training(2, 1)), trained);
}

TEST(Trainer, LeavesThePolicyAloneWhileTheValueNetworkCatchesUp) {
  EXPECT_THAT(
      flat(after_short_training(1, 3)),
      testing::Pointwise(testing::FloatEq(), flat(bot::trained_network(wire::Rules::LIVE))));
}

}  // namespace
}  // namespace vedette::test
