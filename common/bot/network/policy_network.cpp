#include "common/bot/network/policy_network.h"

namespace vedette::bot {

std::vector<Hidden1> option_sums(const PolicyNetwork& network, const Observation& observation) {
  const Hidden1 of_campaign = network.accumulate(
      network.hidden1_bias, as_inputs(observation.campaign), kFirstCampaignInput);
  std::vector<Hidden1> of_formations;
  of_formations.reserve(observation.formations.size());
  for (const FormationFeatures& features : observation.formations) {
    of_formations.push_back(
        network.accumulate(of_campaign, as_inputs(features), kFirstFormationInput));
  }
  std::vector<Hidden1> sums;
  sums.reserve(observation.options.size());
  for (const auto& [formation, features] : observation.options) {
    sums.push_back(
        network.accumulate(of_formations[formation], as_inputs(features), kFirstStepInput));
  }
  return sums;
}

std::vector<float> option_scores(const PolicyNetwork& network, std::span<const Hidden1> sums) {
  std::vector<float> scores;
  scores.reserve(sums.size());
  for (const Hidden1& of_option : sums) {
    scores.push_back(network.output(of_option));
  }
  return scores;
}

}  // namespace vedette::bot
