#include "common/bot/analysis/run_plan.h"

#include <algorithm>

#include "common/bot/analysis/tuning.h"
#include "common/rulebook/house_rules.h"

namespace vedette::bot {

const RunPlan::March& march_in(const RunPlan& plan, const Formation& formation) {
  static const RunPlan::March none;
  const auto march = plan.marches.find(formation.name());
  return march == plan.marches.end() ? none : march->second;
}

double points_in_run(const SideKnowledge& knowledge, std::size_t movers) {
  const wire::Rules& rules = knowledge.board.rules();
  double points = 0;
  for (const wire::Grant& grant : rules.card_points()) {
    points += grant.kind() == wire::Grant::EACH ? tuning::kPointsOfAce : grant.count();
  }
  const auto all = std::count_if(
      knowledge.army.formations().begin(), knowledge.army.formations().end(),
      [](const Formation& one) { return !one.garrison() && one.status() != Formation::ENGAGED; });
  return points / rules.card_points_size() * cards_per_run(rules) /
         static_cast<double>(knowledge.board.sides().size()) * static_cast<double>(movers) /
         static_cast<double>(std::max<std::ptrdiff_t>(all, 1));
}

}  // namespace vedette::bot
