#include "common/bot/network/judge.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "common/bot/network/appreciation.h"

namespace vedette::bot {
namespace {

constexpr auto kTrainedUnits = std::to_array<std::int16_t>({
#include "common/bot/network/trained.inc"
});

/// If the signs have changed, it is nonsense until it has been trained afresh.
constexpr StepScorer kTrained = [] {
  WeightsOf<StepScorer> weights{};
  for (std::size_t place = 0; place < std::min(weights.size(), kTrainedUnits.size()); ++place) {
    weights[place] = kUnitOfWeight * static_cast<float>(kTrainedUnits[place]);
  }
  return std::bit_cast<StepScorer>(weights);
}();

std::size_t best_option(const Choice& choice) {
  const std::vector<float> scores = scores_of(trained_scorer(), choice);
  return static_cast<std::size_t>(std::ranges::max_element(scores) - scores.begin());
}

}  // namespace

const StepScorer& trained_scorer() {
  return kTrained;
}

std::vector<StepScorer::Wide> first_sums(const StepScorer& scorer, const Choice& choice) {
  const StepScorer::Wide of_campaign = scorer.add(scorer.wide_bias, numbers_of(choice.campaign), 0);
  std::vector<StepScorer::Wide> of_formations;
  of_formations.reserve(choice.formations.size());
  for (const FormationSigns& signs : choice.formations) {
    of_formations.push_back(scorer.add(of_campaign, numbers_of(signs), kSignsIn<CampaignSigns>));
  }
  std::vector<StepScorer::Wide> sums;
  sums.reserve(choice.options.size());
  for (const auto& [formation, signs] : choice.options) {
    sums.push_back(scorer.add(of_formations[formation], numbers_of(signs),
                              kSignsIn<CampaignSigns> + kSignsIn<FormationSigns>));
  }
  return sums;
}

std::vector<float> scores_of(const StepScorer& scorer, const Choice& choice) {
  std::vector<float> scores;
  scores.reserve(choice.options.size());
  for (const StepScorer::Wide& sums : first_sums(scorer, choice)) {
    scores.push_back(scorer.score_from(sums));
  }
  return scores;
}

std::optional<Step> judged_step(const Brief& brief, const Judge& judge) {
  const Appreciation appreciation = appreciate(brief);
  return appreciation.steps.at(judge ? judge(appreciation.choice)
                                     : best_option(appreciation.choice));
}

}  // namespace vedette::bot
