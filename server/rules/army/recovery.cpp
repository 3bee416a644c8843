#include "server/rules/army/recovery.h"

#include <algorithm>

#include "common/army/supply.h"
#include "server/rules/army/rebuilding.h"
#include "server/rules/play/army_facts.h"

namespace vedette::rules {

int stragglers_among(const wire::Rules& rules, int sp_lost) {
  return sp_lost * rules.recover_percent() / 100;
}

void expect_stragglers(Play& play, Side side, const Formation& formation, int sp) {
  if (const int stragglers = std::max(0, formation.stragglers() + sp);
      stragglers != formation.stragglers()) {
    play.emit(facts::straggled(side, formation.name(), stragglers));
  }
}

void recover_stragglers(Play& play, Side side) {
  const Supply supply{play.board(), play.army(side)};
  for (const Formation& formation : play.army(side).formations()) {
    if (formation.stragglers() > 0 && formation.status() != Formation::ENGAGED) {
      rebuild(play, side, formation, supply.reaches(formation.area()) ? formation.stragglers() : 0,
              wire::StrengthChanged::RECOVERY);
    }
  }
}

}  // namespace vedette::rules
