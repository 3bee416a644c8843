#include "client/screen/step_keys.h"

#include <cstdlib>

#include "common/map/compass.h"
#include "common/map/grid.h"

namespace vedette::screen {

std::vector<StepKey> keys_around(const Board& board, Area area) {
  // All that the map has no other use for.
  constexpr std::u32string_view kSpareKeys = UR"(jk,./;'[]\=!@#$%^&()_<>{}|~`")";
  static_assert(kSpareKeys.size() + 3 >= limits::kNeighbours, "three bearings suit any neighbour");
  const Environs environs = environs_of(board, area);
  std::vector<StepKey> keys;
  for (std::size_t place = 0; place < environs.ring.size(); ++place) {
    if (environs.ring.at(place) != wire::NO_AREA) {
      keys.push_back({kRingKeys[place], environs.ring.at(place)});
    }
  }
  for (std::size_t place = 0; place < std::min(environs.others.size(), kSpareKeys.size());
       ++place) {
    keys.push_back({kSpareKeys[place], environs.others[place]});
  }
  return keys;
}

Area next_area(const Board& board, Area from, Point way) {
  const Layout& layout = board.layout();
  if (layout.grid() != nullptr) {
    return layout.grid()->beside(from, way.x, way.y);
  }
  Area nearest = wire::NO_AREA;
  int least = kUnreachable;
  for (const Area area : layout.areas()) {
    const Point apart = layout.middle(area) - layout.middle(from);
    const int ahead = apart.x * way.x + apart.y * way.y;
    const int aside = std::abs(apart.x * way.y + apart.y * way.x);
    if (ahead > 0 && ahead + 2 * aside < least) {
      nearest = area;
      least = ahead + 2 * aside;
    }
  }
  return nearest;
}

}  // namespace vedette::screen
