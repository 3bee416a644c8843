// Reading and writing the weights of the hard level's network.
#include "common/bot/network/weights_file.h"

#include <bit>
#include <cstddef>
#include <set>
#include <string>

#include <gmock/gmock.h>

#include "server/training/initial_weights.h"
#include "tests/support/scenario_spec.h"
#include "tests/support/testing.h"

namespace vedette::test {
namespace {

using PolicyWeights = bot::FlatWeights<bot::PolicyNetwork>;

constexpr std::size_t kAttacksInput =
    bot::kFirstStepInput + offsetof(bot::StepFeatures, attacks) / sizeof(float);

std::string trained_weights_text() {
  return source_file("common/bot/network/live_weights.txt");
}

/// Returns the trained weights, with `replacement` in place of the line that has that name.
std::string with_line_replaced(const std::string& name, const std::string& replacement) {
  std::string text = trained_weights_text();
  const std::size_t start = text.find('\n' + name + ' ') + 1;
  return text.replace(start, text.find('\n', start) - start, replacement);
}

std::string line_of_ones(std::string name, int count) {
  for (; count > 0; --count) {
    name += " 1";
  }
  return name;
}

PolicyWeights parsed_weights(const std::string& text) {
  return std::bit_cast<PolicyWeights>(bot::parse_weights(text));
}

std::string weights_failure(const std::string& text) {
  return failure_of([&] { bot::parse_weights(text); });
}

TEST(WeightsFile, EveryInputHasItsOwnName) {
  const Strings names = bot::input_names();
  EXPECT_EQ(std::set(names.begin(), names.end()).size(), bot::kInputCount);
  EXPECT_THAT(names, Not(Contains("")));
  EXPECT_EQ(names.at(offsetof(bot::CampaignFeatures, lead) / sizeof(float)), "campaign.lead");
  EXPECT_EQ(names.at(kAttacksInput), "step.attacks");
  EXPECT_EQ(names.at(bot::kFirstFormationInput +
                     offsetof(bot::FormationFeatures, ground.danger) / sizeof(float)),
            "formation.ground.danger");
}

TEST(WeightsFile, WeightsSurviveWritingAndReadingToTheNearestUnit) {
  auto network = training::random_network<bot::PolicyNetwork>(7);
  network.hidden1_bias.fill(0.25F);
  network.hidden2_bias.fill(-3);
  const std::string text = bot::format_weights(network, "train");
  EXPECT_THAT(parsed_weights(text), testing::Pointwise(testing::FloatNear(0.5F / bot::kWeightScale),
                                                       std::bit_cast<PolicyWeights>(network)));
  EXPECT_EQ(bot::format_weights(bot::parse_weights(text), "train"), text);
}

TEST(WeightsFile, RecordsTheCommandThatTrainsIt) {
  EXPECT_THAT(bot::format_weights({}, "vedette-train afresh new.txt"),
              HasSubstr("\n# Train them with: vedette-train afresh new.txt\n"));
  EXPECT_THAT(trained_weights_text(), HasSubstr("\n# Train them with: vedette-train "));
}

TEST(WeightsFile, TheHardLevelPlaysByTheFileInTheSource) {
  EXPECT_EQ(std::bit_cast<PolicyWeights>(bot::trained_network(wire::Rules::LIVE)),
            parsed_weights(trained_weights_text()));
  EXPECT_EQ(std::bit_cast<PolicyWeights>(bot::trained_network(wire::Rules::ORDERS)),
            parsed_weights(source_file("common/bot/network/orders_weights.txt")));
}

TEST(WeightsFile, TheOrderOfLinesAndTheirEndingsDoNotMatter) {
  Strings lines = split(trained_weights_text(), '\n');
  std::ranges::reverse(lines);
  EXPECT_EQ(parsed_weights(join(lines, "\r\n")), parsed_weights(trained_weights_text()));
}

TEST(WeightsFile, ANewFeatureStartsAtZeroAndDisturbsNoOther) {
  bot::PolicyNetwork expected = bot::trained_network(wire::Rules::LIVE);
  ASSERT_NE(expected.hidden1_weights[kAttacksInput], bot::Hidden1{});
  expected.hidden1_weights[kAttacksInput] = {};
  EXPECT_EQ(parsed_weights(with_line_replaced("step.attacks", "")),
            std::bit_cast<PolicyWeights>(expected));
}

TEST(WeightsFile, RefusesAFeatureThatTheCodeDoesNotHave) {
  EXPECT_THAT(weights_failure(with_line_replaced("step.attacks", line_of_ones("step.charges", 48))),
              HasSubstr("\"step.charges\", which the network does not have"));
}

TEST(WeightsFile, RefusesAWrongShape) {
  EXPECT_THAT(weights_failure(with_line_replaced("step.attacks", line_of_ones("step.attacks", 47))),
              HasSubstr("\"step.attacks\" has 47 numbers, and the network needs 48"));
  EXPECT_THAT(weights_failure(with_line_replaced("output", line_of_ones("output", 17))),
              HasSubstr("\"output\" has 17 numbers, and the network needs 16"));
  EXPECT_THAT(weights_failure(with_line_replaced("hidden2.47", "")),
              HasSubstr("there is no line for \"hidden2.47\""));
  EXPECT_THAT(weights_failure(trained_weights_text() + line_of_ones("hidden2.48", 16)),
              HasSubstr("\"hidden2.48\", which the network does not have"));
  EXPECT_THAT(weights_failure(""), HasSubstr("wrong shape"));
}

TEST(WeightsFile, RefusesARepeatedLineOrABadNumber) {
  EXPECT_THAT(weights_failure(trained_weights_text() + line_of_ones("step.attacks", 48)),
              HasSubstr("two lines for \"step.attacks\""));
  EXPECT_THAT(weights_failure(with_line_replaced("output", line_of_ones("output 0.5", 15))),
              HasSubstr("\"0.5\", which is not a whole number"));
}

}  // namespace
}  // namespace vedette::test
