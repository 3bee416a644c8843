#include "common/bot/network/policy.h"

#include <algorithm>
#include <utility>

#include "common/bot/network/candidate_marches.h"
#include "common/bot/network/weights_file.h"

namespace vedette::bot {
namespace {

std::size_t choose_option(const Observation& observation, const Policy& policy,
                          wire::Rules::Pace pace) {
  if (policy) {
    return policy(observation);
  }
  const PolicyNetwork& network = trained_network(pace);
  const std::vector<float> scores = option_scores(network, option_sums(network, observation));
  return static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
}

}  // namespace

CardAction hard_action(const DecisionContext& context, std::span<const wire::Detach> detachments,
                       const Policy& policy) {
  const auto [observation, actions] = candidate_steps(context, detachments);
  return actions.at(choose_option(observation, policy, wire::Rules::LIVE));
}

RunPlan hard_plan(const DecisionContext& context, RunPlan advice,
                  std::span<const wire::Detach> detachments, const Policy& policy) {
  const MapAnalysis analysis{context};
  CandidateMarches marches{analysis, std::move(advice), detachments};
  while (!marches.is_complete()) {
    marches.choose(choose_option(marches.observe(), policy, wire::Rules::ORDERS));
  }
  return marches.plan();
}

}  // namespace vedette::bot
