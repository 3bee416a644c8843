#include "common/bot/network/appreciation.h"

#include <algorithm>
#include <optional>

#include "common/bot/analysis/curves.h"
#include "common/bot/heuristic/planner.h"
#include "common/bot/network/campaign_signs.h"
#include "common/bot/network/leader.h"

namespace vedette::bot {
namespace {

/// About what a useful step is worth to the planner.
constexpr double kDefaultWorth = 0.03;

}  // namespace

Appreciation appreciate(const Brief& brief) {
  const Theatre theatre{brief};
  std::vector<WeighedStep> steps = weigh_steps(brief);
  const double best =
      steps.empty() ? 0 : std::ranges::max_element(steps, {}, &WeighedStep::worth)->worth;
  Appreciation made{{campaign_signs(theatre),
                     {FormationSigns{}},
                     {{0, {.is_pass = 1, .is_advised = sign(best <= 0)}}}},
                    {std::nullopt}};
  made.choice.campaign.best_advice = sign(squash(best / (3 * kDefaultWorth)));
  std::optional<Leader> leader;
  for (const Formation* led = nullptr; auto& [formation, step, worth] : steps) {
    if (std::exchange(led, formation) != formation) {
      made.choice.formations.push_back(leader.emplace(theatre, *formation).own_signs());
    }
    StepSigns signs = leader->signs_of(step);
    signs.is_advised = sign(best > 0 && worth == best);
    signs.advice = sign(squash(worth / kDefaultWorth));
    signs.share_of_advice = sign(worth > 0 ? worth / best : 0);
    made.choice.options.push_back({made.choice.formations.size() - 1, signs});
    made.steps.emplace_back(std::move(step));
  }
  const float most = std::ranges::max(made.choice.formations, {}, &FormationSigns::pull).pull;
  for (FormationSigns& signs : made.choice.formations) {
    signs.keenness = most > 0 ? signs.pull / most : 0;
  }
  return made;
}

}  // namespace vedette::bot
