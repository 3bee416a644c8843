#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "common/bot/network/judge.h"
#include "proto/journal/record.pb.h"

namespace vedette::school {

/// The campaign's signs, and the greatest and the mean of each of the formations' and the steps'.
using Summary =
    std::array<float, bot::kSignsIn<bot::CampaignSigns> +
                          2 * (bot::kSignsIn<bot::FormationSigns> + bot::kSignsIn<bot::StepSigns>)>;
/// Guesses from a summary how the campaign will end. It serves only to tell good choices from bad.
using Critic = bot::Scorer<std::tuple_size_v<Summary>>;

/// A choice that the pupil made, and what came of it.
struct Lesson {
  bot::Choice choice;
  Summary summary;
  std::size_t taken;
  float chance;
  float expected;
  /// How much better things then went than the critic expected, and what it should have said.
  float advantage = 0;
  float outcome = 0;
};

/// The better an option's score, the likelier a pupil is to try it.
std::vector<float> chances_from(std::vector<float> scores);

/// Plays one campaign against easy, normal or the pupil itself, as the seed has it.
std::vector<Lesson> play_lessons(const journal::Scenario& scenario, const bot::StepScorer& pupil,
                                 const Critic& critic, std::uint64_t seed);

}  // namespace vedette::school
