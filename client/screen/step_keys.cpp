#include "client/screen/step_keys.h"

#include <cstdlib>

#include "common/map/compass.h"
#include "common/map/grid.h"

namespace vedette::screen {

std::vector<StepKey> keys_around(const Board& board, Area area) {
  // All that the map has no other use for.
  constexpr std::u32string_view kSpareKeys = UR"(jk,./;'[]\=!@#$%^&()_<>{}|~`")";
  static_assert(kSpareKeys.size() + 3 >= limits::kNeighbours, "three bearings suit any neighbour");
  const CompassRose rose = compass_rose_of(board, area);
  std::vector<StepKey> keys;
  for (std::size_t index = 0; index < rose.ring.size(); ++index) {
    if (rose.ring.at(index) != wire::NO_AREA) {
      keys.push_back({kRingKeys[index], rose.ring.at(index)});
    }
  }
  for (std::size_t index = 0; index < std::min(rose.others.size(), kSpareKeys.size()); ++index) {
    keys.push_back({kSpareKeys[index], rose.others[index]});
  }
  return keys;
}

Area next_area(const Board& board, Area from, Point way) {
  const Layout& layout = board.layout();
  if (layout.grid() != nullptr) {
    return layout.grid()->beside(from, way.x, way.y);
  }
  Area nearest = wire::NO_AREA;
  int min_distance = kUnreachable;
  for (const Area area : layout.areas()) {
    const Point apart = layout.middle(area) - layout.middle(from);
    const int ahead = apart.x * way.x + apart.y * way.y;
    const int sideways = std::abs(apart.x * way.y + apart.y * way.x);
    if (ahead > 0 && ahead + 2 * sideways < min_distance) {
      nearest = area;
      min_distance = ahead + 2 * sideways;
    }
  }
  return nearest;
}

}  // namespace vedette::screen
