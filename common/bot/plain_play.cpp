#include "common/bot/plain_play.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "common/bot/analysis/whim.h"

namespace vedette::bot {
namespace {

constexpr double kOutnumbered = 1.25;
/// A sighting that is less likely than this to hold is not avoided.
constexpr double kStale = 0.25;

// Steps to go, for what is not a march.
constexpr int kAttackAtOnce = -1;
constexpr int kWhenNothingElse = kUnreachable - 1;

std::vector<Area> areas_closed_to(const Brief& brief, const Formation& formation) {
  std::vector<Area> closed = locked_areas(brief.knowledge);
  for (const Contact& contact : brief.enemy.contacts) {
    if (contact.chance >= kStale && contact.sp >= kOutnumbered * sp_of(formation.units())) {
      closed.push_back(contact.area);
    }
  }
  return closed;
}

}  // namespace

std::optional<Step> plain_step(const Brief& brief, std::uint64_t seed) {
  const SideKnowledge& knowledge = brief.knowledge;
  const std::vector<Area> lacked = towns_lacked(knowledge);
  std::optional<Step> best;
  double fewest = kUnreachable;
  auto choice = static_cast<std::uint64_t>(knowledge.table.card_number()) << 32U;
  for (const Formation& formation : knowledge.army.formations()) {
    const std::vector<Step> steps = legal_steps(knowledge, formation);
    if (steps.empty()) {
      continue;
    }
    const std::vector<Area> closed = areas_closed_to(brief, formation);
    const auto is_open = [&closed](Area area) { return !contains(closed, area); };
    std::vector<Area> goals = lacked;
    std::erase_if(goals, std::not_fn(is_open));
    const PerArea<int>& to_go = brief.atlas.points_to(std::move(goals), closed);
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
      if (const double place = rank + whim(seed, ++choice); place < fewest) {
        best = step;
        fewest = place;
      }
    }
  }
  return best;
}

}  // namespace vedette::bot
