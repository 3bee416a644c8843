#include "common/bot/network/candidate_steps.h"

#include <algorithm>
#include <optional>

#include "common/bot/analysis/curves.h"
#include "common/bot/heuristic/step_evaluator.h"
#include "common/bot/network/campaign_features.h"
#include "common/bot/network/formation_features.h"

namespace vedette::bot {
namespace {

/// The heuristic gives a useful step about this value.
constexpr double kTypicalValue = 0.03;

}  // namespace

CandidateSteps candidate_steps(const DecisionContext& context,
                               std::span<const wire::Detach> detachments) {
  const MapAnalysis analysis{context};
  std::vector<ValuedStep> steps = evaluate_steps(context);
  const double best =
      steps.empty() ? 0 : std::ranges::max_element(steps, {}, &ValuedStep::value)->value;
  const StepFeatures pass{.is_pass = 1, .is_heuristic_choice = as_feature(best <= 0)};
  CandidateSteps candidates{{campaign_features(analysis), {FormationFeatures{}}, {{0, pass}}},
                            {CardAction{}}};
  Observation& observation = candidates.observation;
  observation.campaign.best_heuristic_value = as_feature(squash(best / (3 * kTypicalValue)));

  std::optional<FormationFeatureExtractor> extractor;
  for (const Formation* previous = nullptr; auto& [formation, step, value] : steps) {
    if (std::exchange(previous, formation) != formation) {
      observation.formations.push_back(
          extractor.emplace(analysis, *formation).formation_features());
      if (const wire::Detach* detach =
              find_by(detachments, &wire::Detach::formation, formation->name())) {
        observation.options.push_back(
            {observation.formations.size() - 1, extractor->detachment_features()});
        candidates.actions.emplace_back(*detach);
      }
    }
    StepFeatures features = extractor->step_features(step);
    features.is_heuristic_choice = as_feature(best > 0 && value == best);
    features.heuristic_value = as_feature(squash(value / kTypicalValue));
    features.relative_heuristic_value = as_feature(value > 0 ? value / best : 0);
    observation.options.push_back({observation.formations.size() - 1, features});
    candidates.actions.emplace_back(std::move(step));
  }

  const float max_attraction =
      std::ranges::max(observation.formations, {}, &FormationFeatures::town_attraction)
          .town_attraction;
  for (FormationFeatures& features : observation.formations) {
    features.relative_attraction =
        max_attraction > 0 ? features.town_attraction / max_attraction : 0;
  }
  return candidates;
}

}  // namespace vedette::bot
