#include "server/rules/army/recovery.h"

#include "common/army/supply.h"
#include "server/rules/army/rebuilding.h"
#include "server/rules/play/army_facts.h"

namespace vedette::rules {

void expect_stragglers(Play& play, Side side, const Formation& formation, int sp_lost) {
  if (const int more = sp_lost * play.rules().recover_percent() / 100; more > 0) {
    play.emit(facts::straggled(side, formation.name(), formation.stragglers() + more));
  }
}

void recover_stragglers(Play& play, Side side, const std::set<int>& engaged) {
  const Supply supply{play.board(), play.army(side)};
  for (const Formation& formation : play.army(side).formations()) {
    if (formation.stragglers() > 0 && !engaged.contains(formation.number())) {
      rebuild(play, side, formation, supply.reaches(formation.area()) ? formation.stragglers() : 0,
              wire::StrengthChanged::RECOVERY);
    }
  }
}

}  // namespace vedette::rules
