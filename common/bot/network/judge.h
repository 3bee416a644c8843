#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <vector>

#include "common/bot/analysis/brief.h"
#include "common/bot/network/scorer.h"
#include "common/bot/network/signs.h"
#include "common/orders/steps.h"

namespace vedette::bot {

/// Its inputs are the campaign's signs, a formation's and a step's.
using StepScorer = Scorer<kSignsIn<CampaignSigns> + kSignsIn<FormationSigns> + kSignsIn<StepSigns>>;

/// What `vedette-bench train` found. Its weights are kept as whole numbers of this unit.
const StepScorer& trained_scorer();
inline constexpr float kUnitOfWeight = 1.0F / 512;

/// The first layer's sums for each option.
std::vector<StepScorer::Wide> first_sums(const StepScorer& scorer, const Choice& choice);
std::vector<float> scores_of(const StepScorer& scorer, const Choice& choice);

/// Picks one of the options. Only training needs one: an empty judge is the best that it found.
using Judge = std::function<std::size_t(const Choice&)>;

/// Empty if it is better to end the card.
std::optional<Step> judged_step(const Brief& brief, const Judge& judge);

}  // namespace vedette::bot
