#include "tests/bench/school/school.h"

#include <algorithm>
#include <atomic>
#include <cmath>
#include <future>
#include <iostream>

#include "common/base/files.h"
#include "server/scenario/catalogue.h"
#include "tests/bench/school/exercises.h"
#include "tests/bench/school/teaching.h"

namespace vedette::school {
namespace {

using Weights = bot::WeightsOf<bot::StepScorer>;

constexpr std::size_t kCampaignsInRound = 256;
constexpr int kReadingsOfRound = 2;
constexpr std::size_t kLessonsInStep = 1024;
/// Fixed, so that the sums do not depend on the machine's cores.
constexpr std::size_t kDesks = 2;
constexpr std::uint64_t kExercises = 1000;
constexpr double kShareOfExercises = 0.6;
/// The critic starts from nothing each time, and would mislead the pupil until then.
constexpr int kRoundsForCritic = 12;
constexpr int kRoundsBetweenSaves = 25;
/// The weights wander from round to round, and their mean plays better than any one set.
constexpr double kShareOfRoundsInMean = 0.6;

/// At the first round and at the last.
struct Schedule {
  double first;
  double last;

  double at(double progress) const { return std::lerp(first, last, progress); }
};
constexpr Schedule kRate{0.0003, 0.00003};
constexpr Schedule kEntropy{0.85, 0.5};

template <typename Work>
void at_every_desk(Work work) {
  std::array<std::future<void>, kDesks> desks;
  for (std::size_t desk = 0; desk < kDesks; ++desk) {
    desks.at(desk) = std::async(std::launch::async, work, desk);
  }
  std::ranges::for_each(desks, &std::future<void>::get);
}

/// It mostly does as the normal level advises, which spares it a long apprenticeship.
bot::StepScorer novice() {
  constexpr std::size_t kAdvice = bot::kSignsIn<bot::CampaignSigns> +
                                  bot::kSignsIn<bot::FormationSigns> +
                                  offsetof(bot::StepSigns, share_of_advice) / sizeof(float);
  bot::StepScorer scorer = StepPupil::scattered(Dice{1});
  std::ranges::for_each(scorer.to_wide, [](auto& row) { row[0] = 0; });
  std::ranges::for_each(scorer.to_narrow, [](auto& row) { row[0] = 0; });
  scorer.to_wide[kAdvice][0] = scorer.to_narrow[0][0] = scorer.to_score[0] = 1.9F;
  return scorer;
}

std::string text_of(const Weights& weights) {
  std::string text = "// Written by vedette-bench train.";
  for (std::size_t place = 0; const float weight : weights) {
    text += fmt::format("{}{},", place++ % bot::StepScorer::kNarrow == 0 ? "\n" : " ",
                        std::lround(weight / bot::kUnitOfWeight));
  }
  return text + "\n";
}

class School {
 public:
  explicit School(const bot::StepScorer& start) : pupil_(start) {
    // Dice decide "drill", and "frontier" is won by regrouping.
    for (const char* name : {"europe", "county", "hundred-days", "empires"}) {
      built_in_.push_back(scenario::open_scenario(name).scenario);
    }
    for (std::uint64_t seed = 0; seed < kExercises; ++seed) {
      exercises_.push_back(exercise(seed));
    }
  }

  Weights weights() const { return std::bit_cast<Weights>(pupil_.scorer()); }

  /// Gives the entropy of the pupil's choices.
  double hold_round(int round, double progress) {
    Dice dice{static_cast<std::uint64_t>(round)};
    std::vector<Lesson> lessons = play(dice);
    double entropy = 0;
    for (int reading = 0; reading < kReadingsOfRound; ++reading) {
      for (std::size_t left = lessons.size(); left > 1; --left) {
        std::swap(lessons[left - 1], lessons[dice.below(left)]);
      }
      const std::size_t steps = lessons.size() / kLessonsInStep;
      for (std::size_t step = 0; step < steps; ++step) {
        entropy += study(std::span{lessons}.subspan(step * kLessonsInStep, kLessonsInStep),
                         kRate.at(progress), round >= kRoundsForCritic) /
                   static_cast<double>(steps * kReadingsOfRound);
      }
    }
    curiosity_ = std::clamp(
        curiosity_ * std::exp(std::clamp(kEntropy.at(progress) - entropy, -0.2, 0.2)), 0.001, 0.06);
    return entropy;
  }

 private:
  std::vector<Lesson> play(Dice& dice) const {
    std::vector<std::pair<const journal::Scenario*, std::uint64_t>> fixtures;
    while (fixtures.size() < kCampaignsInRound) {
      const std::vector<journal::Scenario>& kind =
          dice.chance(kShareOfExercises) ? exercises_ : built_in_;
      const journal::Scenario& scenario = kind[dice.below(kind.size())];
      fixtures.emplace_back(&scenario, dice.below(std::numeric_limits<std::uint32_t>::max()));
    }
    std::vector<std::vector<Lesson>> played(fixtures.size());
    std::atomic<std::size_t> begun = 0;
    at_every_desk([&](std::size_t /*desk*/) {
      for (std::size_t next = begun++; next < fixtures.size(); next = begun++) {
        played[next] = play_lessons(*fixtures[next].first, pupil_.scorer(), critic_.scorer(),
                                    fixtures[next].second);
      }
    });

    std::vector<Lesson> lessons;
    for (std::vector<Lesson>& campaign : played) {
      std::ranges::move(campaign, std::back_inserter(lessons));
    }
    float squares = 0;
    for (const Lesson& lesson : lessons) {
      squares += lesson.advantage * lesson.advantage;
    }
    for (Lesson& lesson : lessons) {
      lesson.advantage /= std::sqrt(squares / static_cast<float>(lessons.size()));
    }
    return lessons;
  }

  double study(std::span<const Lesson> lessons, double rate, bool is_for_pupil_too) {
    std::vector<bot::StepScorer> for_pupil(kDesks);
    std::vector<Critic> for_critic(kDesks);
    std::array<double, kDesks> entropies{};
    at_every_desk([&](std::size_t desk) {
      double entropy = 0;
      for (const Lesson& lesson :
           lessons.subspan(desk * lessons.size() / kDesks, lessons.size() / kDesks)) {
        entropy += teach(pupil_, lesson, static_cast<float>(curiosity_), for_pupil[desk]);
        teach(critic_, lesson, for_critic[desk]);
      }
      entropies.at(desk) = entropy;
    });
    pupil_.learn(for_pupil, is_for_pupil_too ? rate : 0);
    critic_.learn(for_critic, rate);
    return std::reduce(entropies.begin(), entropies.end()) / static_cast<double>(lessons.size());
  }

  std::vector<journal::Scenario> built_in_;
  std::vector<journal::Scenario> exercises_;
  StepPupil pupil_;
  Pupil<Critic> critic_{Pupil<Critic>::scattered(Dice{2})};
  double curiosity_ = 0.02;
};

}  // namespace

void train(const Syllabus& syllabus, const std::filesystem::path& file) {
  School school{syllabus.is_afresh ? novice() : bot::trained_scorer()};
  Weights mean{};
  for (int round = 1; round <= syllabus.rounds; ++round) {
    const double entropy = school.hold_round(round, 1.0 * round / syllabus.rounds);
    const auto rounds_in_mean =
        static_cast<float>(std::max(1.0, round - (1 - kShareOfRoundsInMean) * syllabus.rounds));
    std::ranges::transform(mean, school.weights(), mean.begin(), [&](float so_far, float latest) {
      return std::lerp(so_far, latest, 1 / rounds_in_mean);
    });
    if (round % kRoundsBetweenSaves == 0 || round == syllabus.rounds) {
      write_private_file(file, text_of(mean));
      std::cout << fmt::format("Round {} of {}: entropy {:.2f}", round, syllabus.rounds, entropy)
                << std::endl;
    }
  }
}

}  // namespace vedette::school
