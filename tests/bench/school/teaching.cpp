#include "tests/bench/school/teaching.h"

#include <algorithm>
#include <cmath>
#include <optional>

namespace vedette::school {
namespace {

using bot::kSignsIn;
using bot::StepScorer;

/// A choice that has become this much more or less likely since it was made has taught enough.
constexpr float kClip = 0.2F;
constexpr float kMaxRatio = 3;
/// Most options are less likely than this, and leaving them out saves most of the work.
constexpr float kNegligible = 0.002F;
/// A pupil that has given up open towns never tries one again, and so cannot learn better. It is
/// urged to, so gently that a good reason to hold back still prevails.
constexpr float kUrging = 0.18F;

std::optional<std::size_t> advised_seizure(const bot::Choice& choice) {
  const auto found = std::ranges::find_if(choice.options, [](const bot::Choice::Option& option) {
    return option.signs.is_advised > 0 && option.signs.prize > 0 && option.signs.is_held == 0;
  });
  return found == choice.options.end() ? std::nullopt
                                       : std::optional<std::size_t>{found - choice.options.begin()};
}

}  // namespace

float teach(const StepPupil& pupil, const Lesson& lesson, float curiosity, StepScorer& gradient) {
  const bot::Choice& choice = lesson.choice;
  const std::vector<StepScorer::Wide> sums = first_sums(pupil.scorer(), choice);
  std::vector<float> chances(sums.size());
  std::ranges::transform(sums, chances.begin(), [&](const StepScorer::Wide& wide) {
    return pupil.scorer().score_from(wide);
  });
  chances = chances_from(std::move(chances));

  const std::optional<std::size_t> seizure = advised_seizure(choice);
  // The fewer the towns, the more that each counts.
  const float urging = kUrging * choice.campaign.few_towns * choice.campaign.few_towns;
  std::vector<std::size_t> likely;
  float covered = 0;
  float entropy = 0;
  for (std::size_t place = 0; place < chances.size(); ++place) {
    if (chances[place] >= kNegligible || place == lesson.taken || place == seizure) {
      likely.push_back(place);
      covered += chances[place];
      entropy -= chances[place] * std::log(chances[place]);
    }
  }
  entropy /= covered;
  const float ratio = chances[lesson.taken] / lesson.chance;
  const bool has_taught = lesson.advantage > 0 ? ratio > 1 + kClip : ratio < 1 - kClip;
  const float push = has_taught ? 0 : lesson.advantage * std::min(ratio, kMaxRatio);

  StepScorer::Wide at_campaign{};
  for (const std::size_t place : likely) {
    const float chance = chances[place];
    const auto toward = [&](std::size_t option) {
      return (place == option ? 1.0F : 0.0F) - chance / covered;
    };
    const float slope = push * toward(lesson.taken) + (seizure ? urging * toward(*seizure) : 0) -
                        curiosity * chance * (std::log(chance) + entropy);
    const StepScorer::Wide at_wide = pupil.blame(gradient, sums[place], slope);
    const auto& [formation, signs] = choice.options[place];
    StepPupil::blame_inputs(gradient, at_wide, numbers_of(choice.formations[formation]),
                            kSignsIn<bot::CampaignSigns>);
    StepPupil::blame_inputs(gradient, at_wide, numbers_of(signs),
                            kSignsIn<bot::CampaignSigns> + kSignsIn<bot::FormationSigns>);
    StepScorer::add_scaled(at_campaign, at_wide, 1);
  }
  StepPupil::blame_inputs(gradient, at_campaign, numbers_of(choice.campaign), 0);
  return entropy;
}

void teach(const Pupil<Critic>& critic, const Lesson& lesson, Critic& gradient) {
  const Critic& scorer = critic.scorer();
  const Critic::Wide sums = scorer.add(scorer.wide_bias, lesson.summary, 0);
  Pupil<Critic>::blame_inputs(
      gradient, critic.blame(gradient, sums, lesson.outcome - scorer.score_from(sums)),
      lesson.summary, 0);
}

}  // namespace vedette::school
