#include "common/bot/network/policy.h"

#include <algorithm>

#include "common/bot/network/candidate_steps.h"
#include "common/bot/network/weights_file.h"

namespace vedette::bot {
namespace {

std::size_t best_option(const Observation& observation) {
  const PolicyNetwork& network = trained_network();
  const std::vector<float> scores = option_scores(network, option_sums(network, observation));
  return static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
}

}  // namespace

std::optional<Step> hard_step(const DecisionContext& context, const Policy& policy) {
  const auto [observation, steps] = candidate_steps(context);
  return steps.at(policy ? policy(observation) : best_option(observation));
}

}  // namespace vedette::bot
