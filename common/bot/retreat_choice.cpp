#include "common/bot/retreat_choice.h"

#include <algorithm>
#include <vector>

#include "common/bot/network/formation_features.h"
#include "common/bot/realm_policy.h"
#include "common/orders/authority.h"
#include "common/orders/retreats.h"

namespace vedette::bot {
namespace {

/// Rates a retreat by the features of a step to the same area.
float worth_of_retreat(const StepFeatures& step) {
  const GroundFeatures& ground = step.ground;
  return 3 * step.capture_value + ground.own_town_value + step.near_towns + step.threatened_towns +
         ground.support / 2 - ground.danger - ground.far_danger - 4 * step.is_held;
}

Area best_retreat(const MapAnalysis& analysis, const Formation& formation) {
  const SideKnowledge& knowledge = analysis.context().knowledge;
  const std::vector<Area> locked = locked_areas(knowledge);
  const std::vector<Area> ways = knowledge.board.neighbours_if(formation.area(), [&](Area area) {
    return !contains(locked, area) && !is_full(knowledge.board.rules(), knowledge.army, area);
  });
  const FormationFeatureExtractor extractor{analysis, formation};
  return ways.empty() ? wire::NO_AREA : std::ranges::max(ways, {}, [&](Area area) {
    const Step step = make_step(Step::MOVE, formation.name(), area);
    return std::pair{!strays_from_supply(knowledge, step),
                     worth_of_retreat(extractor.step_features(step))};
  });
}

}  // namespace

std::optional<wire::Retreat> next_retreat(const DecisionContext& context, const Battle& battle) {
  const SideKnowledge& knowledge = context.knowledge;
  for (const Formation* defender : stack_at(knowledge.army, battle.area())) {
    if (defender->retreat() != wire::NO_AREA || !leads(knowledge, *defender) ||
        !may_have_to_retreat(knowledge, *defender)) {
      continue;
    }
    wire::Retreat retreat;
    retreat.set_formation(defender->name());
    retreat.set_area(best_retreat(MapAnalysis{context}, *defender));
    if (is_allowed(check_retreat(knowledge, retreat))) {
      return retreat;
    }
  }
  return std::nullopt;
}

}  // namespace vedette::bot
