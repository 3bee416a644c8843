#include "common/bot/easy_level.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "common/bot/analysis/noise.h"

namespace vedette::bot {
namespace {

constexpr double kOutnumbered = 1.25;
/// A sighting that is less likely than this to hold is not avoided.
constexpr double kStale = 0.25;

// Steps are ranked by the points left to the nearest town. These ranks are for the special cases.
constexpr int kAttackAtOnce = -1;
constexpr int kWhenNothingElse = kUnreachable - 1;

std::vector<Area> areas_closed_to(const DecisionContext& context, const Formation& formation) {
  std::vector<Area> closed = locked_areas(context.knowledge);
  for (const Contact& contact : context.enemy.contacts) {
    if (contact.chance >= kStale && contact.sp >= kOutnumbered * sp_of(formation.units())) {
      closed.push_back(contact.area);
    }
  }
  return closed;
}

}  // namespace

std::optional<Step> easy_step(const DecisionContext& context, std::uint64_t seed) {
  const SideKnowledge& knowledge = context.knowledge;
  const std::vector<Area> lacked = towns_lacked(knowledge);
  std::optional<Step> best;
  double best_rank = kUnreachable;
  auto noise_index = static_cast<std::uint64_t>(knowledge.table.card_number()) << 32U;
  for (const Formation& formation : knowledge.army.formations()) {
    const std::vector<Step> steps = legal_steps(knowledge, formation);
    if (steps.empty()) {
      continue;
    }
    const std::vector<Area> closed = areas_closed_to(context, formation);
    const auto is_open = [&closed](Area area) { return !contains(closed, area); };
    std::vector<Area> goals = lacked;
    std::erase_if(goals, std::not_fn(is_open));
    const PerArea<int>& to_go = context.paths.points_to(std::move(goals), closed);
    for (const Step& step : steps) {
      int rank = to_go[step.area()];
      if (rank != kUnreachable) {
        rank += points_owed(knowledge.board, formation, step.area()) - 1;
      }
      if (step.verb() == Step::ATTACK) {
        const bool joins = joinable_battle(knowledge, step.area()) != nullptr;
        rank = joins || is_open(step.area()) ? kAttackAtOnce : kUnreachable;
      } else if (formation.status() == Formation::PINNED) {
        rank = std::min(rank, kWhenNothingElse);
      }
      if (const double noisy_rank = rank + noise(seed, ++noise_index); noisy_rank < best_rank) {
        best = step;
        best_rank = noisy_rank;
      }
    }
  }
  return best;
}

}  // namespace vedette::bot
