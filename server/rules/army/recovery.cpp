#include "server/rules/army/recovery.h"

#include "common/army/supply.h"
#include "server/rules/army/rebuilding.h"
#include "server/rules/context/army_facts.h"

namespace vedette::rules {

void expect_stragglers(RuleContext& context, Side side, const Formation& formation, int sp_lost) {
  if (const int more = sp_lost * context.rules().recover_percent() / 100;
      more > 0 && side != wire::NEUTRAL) {
    context.emit(facts::straggled(side, formation.name(), formation.stragglers() + more));
  }
}

void recover_stragglers(RuleContext& context, Side side, const std::set<int>& engaged) {
  const Supply supply{context.board(), context.table(), context.army(side)};
  for (const Formation& formation : context.army(side).formations()) {
    if (formation.stragglers() > 0 && !engaged.contains(formation.number())) {
      rebuild(context, side, formation, supply.reaches(formation) ? formation.stragglers() : 0,
              wire::StrengthChanged::RECOVERY);
    }
  }
}

}  // namespace vedette::rules
