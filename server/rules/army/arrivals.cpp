#include "server/rules/army/arrivals.h"

#include <array>

#include "server/rules/map/occupation.h"

namespace vedette::rules {

namespace {

/// An arrival that is turned aside must not take a town by it.
std::vector<Area> towns_to_shun(const Play& play, Side side, Area entry) {
  std::vector<Area> towns;
  for (int place = 0; const wire::Town& town : play.board().towns()) {
    if (play.army(side).town_owners(place++) != side && town.area() != entry) {
      towns.push_back(town.area());
    }
  }
  return towns;
}

}  // namespace

void bring_on_arrivals(Play& play, Side side, int turn) {
  for (const Formation& awaited : Repeated<Formation>{play.army(side).awaited()}) {
    if (awaited.arrives() > turn) {
      continue;
    }
    if (const Area area = nearest_vacancy(play, side, std::array{awaited.area()},
                                          towns_to_shun(play, side, awaited.area()));
        area != wire::NO_AREA) {
      bring_on(play, side, awaited, area);
    }
  }
}

}  // namespace vedette::rules
