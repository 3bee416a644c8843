#include "common/map/crossings.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vedette {

std::vector<Area> ferry_landings(const Board& board, Area area) {
  if (board.terrain(area) != wire::RIVER) {
    return {};
  }
  const Layout& layout = board.layout();
  const auto way_to = [&](Area other) { return layout.middle(other) - layout.middle(area); };
  const auto is_sea = [&](Area other) { return board.terrain(other) == wire::SEA; };
  std::vector<Area> ring = layout.touching(area);
  const auto is_river = [&](Area other) { return board.terrain(other) == wire::RIVER; };
  if (any_of(ring, is_river) || !any_of(ring, is_sea)) {
    return {};
  }
  std::ranges::sort(ring, {},
                    [&](Area other) { return std::atan2(way_to(other).y, way_to(other).x); });
  std::ranges::rotate(ring, std::ranges::find_if(ring, is_sea));
  std::vector<Area> landings;
  for (bool is_afloat = true; const Area other : ring) {
    if (std::exchange(is_afloat, is_sea(other)) && !is_afloat) {
      landings.push_back(other);
    } else if (!is_afloat && distance({}, way_to(other)) < distance({}, way_to(landings.back()))) {
      landings.back() = other;
    }
  }
  return landings.size() < 2 ? std::vector<Area>{} : landings;
}

}  // namespace vedette
