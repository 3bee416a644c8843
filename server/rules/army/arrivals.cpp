#include "server/rules/army/arrivals.h"

#include <array>

#include "server/rules/map/occupation.h"

namespace vedette::rules {

void bring_on_arrivals(RuleContext& context, Side side, int turn) {
  for (const Formation& awaited : Repeated<Formation>{context.army(side).awaited()}) {
    if (awaited.arrives() > turn) {
      continue;
    }
    // An arrival that is turned aside must not take a town by it.
    std::vector<Area> shunned = towns_lacked(context, side);
    std::erase(shunned, awaited.area());
    if (const Area area = nearest_vacancy(context, side, std::array{awaited.area()}, shunned);
        area != wire::NO_AREA) {
      bring_on(context, side, awaited, area);
    }
  }
}

}  // namespace vedette::rules
