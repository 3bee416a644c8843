#include "server/rules/realm/conditions.h"

#include <algorithm>

#include "common/base/limits.h"
#include "common/protocol/side_parts.h"
#include "server/rules/context/realm_facts.h"

namespace vedette::rules {
namespace {

void add_cost_change(wire::Rules& rules, const wire::CostChange& more) {
  if (wire::CostChange* earlier =
          find_by(*rules.mutable_cost_changes(), &wire::CostChange::ground, more.ground())) {
    earlier->set_by(std::clamp(earlier->by() + more.by(), -limits::kStepCost, limits::kStepCost));
  } else {
    *rules.add_cost_changes() = more;
  }
  erase_by(*rules.mutable_cost_changes(), &wire::CostChange::by, 0);
}

}  // namespace

void change_conditions(RuleContext& context, Sides sides, const wire::Consequences& consequences) {
  if (consequences.card_points() == 0 && consequences.step_costs().empty()) {
    return;
  }
  wire::Conditions conditions;
  if (consequences.card_points() != 0 || context.table().has_card_points()) {
    *conditions.mutable_card_points() = tally_of(context.board().sides(), [&](Side side) {
      return part_of(context.table().card_points(), side) +
             (contains(sides, side) ? consequences.card_points() : 0);
    });
  }
  if (!consequences.step_costs().empty()) {
    *conditions.mutable_rules() = context.rules();
  }
  for (const wire::CostChange& change : consequences.step_costs()) {
    add_cost_change(*conditions.mutable_rules(), change);
  }
  context.emit(facts::conditions(conditions));
}

void end_conditions(RuleContext& context) {
  wire::Conditions usual;
  if (!context.rules().cost_changes().empty()) {
    (*usual.mutable_rules() = context.rules()).clear_cost_changes();
  }
  if (usual.has_rules() || context.table().has_card_points()) {
    context.emit(facts::conditions(usual));
  }
}

}  // namespace vedette::rules
