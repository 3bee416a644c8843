#include "common/bot/plain_play.h"

#include <algorithm>
#include <functional>
#include <vector>

#include "common/battle/battles.h"
#include "common/bot/intelligence.h"
#include "common/bot/level.h"

namespace vedette::bot {
namespace {

constexpr double kOutnumbered = 1.25;
/// A sighting that is less likely than this to hold is not avoided.
constexpr double kStale = 0.25;

// Steps to go, for what is not a march.
constexpr int kAttackAtOnce = -1;
constexpr int kWhenNothingElse = kUnreachable - 1;

std::vector<Area> towns_lacked(const Outlook& outlook) {
  std::vector<Area> towns;
  for (int place = 0; const wire::Town& town : outlook.board.towns()) {
    if (outlook.army.town_owners(place++) != outlook.army.side()) {
      towns.push_back(town.area());
    }
  }
  return towns;
}

}  // namespace

std::optional<Step> plain_step(const Outlook& outlook, std::span<const wire::Report> log,
                               std::uint64_t seed) {
  const Intelligence enemy = gather_intelligence(outlook, log);
  const std::vector<Area> lacked = towns_lacked(outlook);
  std::optional<Step> best;
  double fewest = kUnreachable;
  auto choice = static_cast<std::uint64_t>(outlook.table.card_number()) << 32U;
  for (const Formation& formation : outlook.army.formations()) {
    const std::vector<Step> steps = legal_steps(outlook, formation);
    if (steps.empty()) {
      continue;
    }
    const auto is_open = [&, sp = sp_of(formation.units())](Area area) {
      const Contact* contact = find_by(enemy.contacts, &Contact::area, area);
      return !is_locked(outlook.battles, area) &&
             (contact == nullptr || contact->chance < kStale || contact->sp < kOutnumbered * sp);
    };
    std::vector<Area> goals = lacked;
    std::erase_if(goals, std::not_fn(is_open));
    const PerArea<int> to_go = outlook.board.points_to(goals, is_open);
    for (const Step& step : steps) {
      int rank = to_go[step.area()];
      if (rank != kUnreachable) {
        rank += points_owed(outlook.board, formation, step.area()) - 1;
      }
      if (step.verb() == Step::ATTACK) {
        const bool joins = joinable_battle(outlook, step.area()) != nullptr;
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
