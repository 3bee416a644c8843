#include "server/rules/army/arrivals.h"

#include <array>

#include "server/rules/map/occupation.h"

namespace vedette::rules {

void bring_on_arrivals(Play& play, Side side, int turn) {
  for (const Formation& awaited : Repeated<Formation>{play.army(side).awaited()}) {
    if (awaited.arrives() > turn) {
      continue;
    }
    if (const Area area = nearest_vacancy(play, side, std::array{awaited.area()});
        area != wire::NO_AREA) {
      bring_on(play, side, awaited, area);
    }
  }
}

}  // namespace vedette::rules
