#include "tests/bench/school/lessons.h"

#include <algorithm>
#include <cmath>
#include <ranges>

#include "server/simulation/match.h"
#include "tests/bench/school/dice.h"

namespace vedette::school {
namespace {

constexpr double kAgainstEasy = 0.45;
constexpr double kAgainstItself = 0.1;
/// How much the margin counts beside the result, so that a settled campaign still teaches.
constexpr double kShareOfMargin = 0.2;
/// Platoon players come for games, so an attack that opens one is worth a little in itself.
constexpr float kWorthOfGame = 0.04F;
/// How much of each later surprise is laid to a choice, and to the critic's guess.
constexpr float kCreditKept = 0.85F;
constexpr float kBlameKept = 0.95F;

/// Adds to the greatest and the mean of each sign, which lie in that order at the start of `pool`.
template <typename Signs>
void pool_signs(std::span<float> pool, const Signs& signs, float weight) {
  for (std::size_t place = 0; const float sign : numbers_of(signs)) {
    pool[place] = std::max(pool[place], sign);
    pool[bot::kSignsIn<Signs> + place++] += sign * weight;
  }
}

Summary summary_of(const bot::Choice& choice, std::span<const float> chances) {
  Summary summary{};
  const std::span<float> rest{std::ranges::copy(numbers_of(choice.campaign), summary.begin()).out,
                              summary.end()};
  for (const bot::FormationSigns& signs : choice.formations) {
    pool_signs(rest, signs, 1 / static_cast<float>(choice.formations.size()));
  }
  for (std::size_t place = 0; const float chance : chances) {
    pool_signs(rest.subspan(2 * bot::kSignsIn<bot::FormationSigns>), choice.options[place++].signs,
               chance);
  }
  return summary;
}

std::size_t pick_by(std::span<const float> chances, double share) {
  std::size_t place = 0;
  for (; place + 1 < chances.size() && share >= chances[place]; ++place) {
    share -= chances[place];
  }
  return place;
}

/// From -1 to 1.
float result_for(Side side, const wire::Ending& ending) {
  const wire::Score& own = part_of(ending, side);
  const wire::Score& enemy = part_of(ending, enemy_of(side));
  const double margin = (own.points() - enemy.points()) / (own.points() + enemy.points() + 4.0) +
                        (own.sp() - enemy.sp()) / (own.starting_sp() + enemy.starting_sp() + 1.0);
  const int result =
      ending.winner() == wire::DRAW ? 0 : (ending.winner() == win_for(side) ? 1 : -1);
  return static_cast<float>(std::lerp(result, std::tanh(3 * margin), kShareOfMargin));
}

float reward_for(const Lesson& lesson) {
  const bot::StepSigns& step = lesson.choice.options[lesson.taken].signs;
  return kWorthOfGame * lesson.choice.campaign.has_platoons * step.attacks * step.is_held *
         (1 - step.joins);
}

/// Generalised advantage estimation.
void look_back(std::vector<Lesson>& lessons, float result) {
  float credit = 0;
  float blame = 0;
  for (float next = result; Lesson & lesson : lessons | std::views::reverse) {
    const float surprise = reward_for(lesson) + next - lesson.expected;
    lesson.advantage = credit = surprise + kCreditKept * credit;
    blame = surprise + kBlameKept * blame;
    lesson.outcome = lesson.expected + blame;
    next = lesson.expected;
  }
}

}  // namespace

std::vector<float> chances_from(std::vector<float> scores) {
  constexpr float kHopeless = -30;
  const float best = std::ranges::max(scores);
  float total = 0;
  for (float& score : scores) {
    total += score = std::exp(std::max(score - best, kHopeless));
  }
  for (float& score : scores) {
    score /= total;
  }
  return scores;
}

std::vector<Lesson> play_lessons(const journal::Scenario& scenario, const bot::StepScorer& pupil,
                                 const Critic& critic, std::uint64_t seed) {
  Dice dice{seed};
  PerSide<std::vector<Lesson>> lessons;
  PerSide<simulation::Player> players;
  for (const Side side : kSides) {
    players[side] = simulation::bot_player(bot::Level::kHard, [&, side](const bot::Choice& choice) {
      const std::vector<float> chances = chances_from(scores_of(pupil, choice));
      const std::size_t taken = pick_by(chances, dice.share());
      const Summary summary = summary_of(choice, chances);
      lessons[side].push_back({choice, summary, taken, chances[taken],
                               critic.score_from(critic.add(critic.wide_bias, summary, 0))});
      return taken;
    });
  }
  if (const double rival = dice.share(); rival < 1 - kAgainstItself) {
    players[kSides.at(dice.below(kSides.size()))] =
        simulation::bot_player(rival < kAgainstEasy ? bot::Level::kEasy : bot::Level::kNormal);
  }
  const wire::Ending ending = simulation::play_match(scenario, players, seed).ending;
  std::vector<Lesson> all;
  for (const Side side : kSides) {
    look_back(lessons[side], result_for(side, ending));
    std::ranges::move(lessons[side], std::back_inserter(all));
  }
  return all;
}

}  // namespace vedette::school
