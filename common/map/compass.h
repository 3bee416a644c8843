#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "common/map/board.h"

namespace vedette {

/// The eight bearings are given as steps on a grid of squares, in reading order.
inline constexpr std::array<Point, 8> kBearings{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// Returns where `other` lies as the map is drawn, such as "north-west".
std::string_view bearing_name(const Layout& layout, Area from, Area other);

/// The areas around one area, each assigned to the bearing that suits it best.
struct CompassRose {
  /// The area at each of `kBearings`, or NO_AREA where there is none.
  std::array<Area, kBearings.size()> ring{};
  /// The neighbours for which no bearing was left.
  std::vector<Area> others;
};

/// Assigns bearings to the area's neighbours, and any that are left to areas that touch it but
/// cannot be reached.
CompassRose compass_rose_of(const Board& board, Area area);

}  // namespace vedette
