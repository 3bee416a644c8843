#include "server/rules/army/attrition.h"

#include <algorithm>

#include "common/army/levelling.h"
#include "common/army/supply.h"
#include "server/rules/context/army_facts.h"

namespace vedette::rules {

void suffer_attrition(RuleContext& context, Side side, const std::set<int>& engaged) {
  const Supply supply{context.board(), context.table(), context.army(side)};
  for (const Formation& formation : context.army(side).formations()) {
    const int sp = std::min(context.rules().attrition(), sp_of(formation.units()) - 1);
    if (sp == 0 || engaged.contains(formation.number()) || supply.reaches(formation)) {
      continue;
    }
    wire::Troops troops = troops_of(formation);
    Repeated<wire::Unit>& units = *troops.mutable_units();
    for (int index = 0; const int left : levelled(units, &wire::Unit::sp, sp)) {
      units[index++].set_sp(left);
    }
    erase_by(units, &wire::Unit::sp, 0);
    context.emit(facts::strength_changed(side, troops, wire::StrengthChanged::ATTRITION, sp));
  }
}

}  // namespace vedette::rules
