#pragma once

#include <array>
#include <span>
#include <string_view>
#include <vector>

#include "common/map/board.h"

namespace vedette {

/// The eight bearings as steps on a grid of squares, in reading order.
inline constexpr std::array<Point, 8> kBearings{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};

/// "north-west": where the other lies, as the map is drawn.
std::string_view bearing_name(const Layout& layout, Area from, Area other);

/// What lies around an area, each at the bearing that suits it best.
struct Environs {
  /// NO_AREA where there is nothing.
  std::array<Area, kBearings.size()> ring{};
  /// Neighbours for which no bearing was left.
  std::vector<Area> others;
};

/// Its neighbours, and at any bearing that is left what touches it but cannot be reached.
Environs environs_of(const Board& board, Area area);

}  // namespace vedette
