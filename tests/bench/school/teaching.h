#pragma once

#include <span>

#include "tests/bench/school/lessons.h"
#include "tests/bench/school/pupil.h"

namespace vedette::school {

using StepPupil = Pupil<bot::StepScorer>;

/// Adds to `gradient` what a lesson says of the step scorer, by proximal policy optimisation.
/// `curiosity` rewards keeping its options open. Gives how open they are, as an entropy.
float teach(const StepPupil& pupil, const Lesson& lesson, float curiosity,
            bot::StepScorer& gradient);
void teach(const Pupil<Critic>& critic, const Lesson& lesson, Critic& gradient);

}  // namespace vedette::school
