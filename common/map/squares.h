#pragma once

#include <optional>
#include <string>
#include <string_view>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/map/area.h"
#include "proto/wire/basics.pb.h"

namespace vedette {

/// How the areas of a grid are numbered and named, whatever its size. Ask a `Layout` instead,
/// unless there is no map yet.

/// Columns and rows count from 0 at the top left.
constexpr Area area_at(int column, int row) {
  return static_cast<Area>(1 + row * limits::kMapSide + column);
}
constexpr int column_of(Area area) {
  return (area - 1) % limits::kMapSide;
}
constexpr int row_of(Area area) {
  return (area - 1) / limits::kMapSide;
}

/// "A", "Z", "AA"
std::string column_name(int column);
/// "C5", or "?" for a value that names no area.
std::string area_name(Area area);
/// Accepts any letter case. Empty unless the area could be on the largest map.
std::optional<Area> parse_area(std::string_view text);

}  // namespace vedette
