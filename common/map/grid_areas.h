#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include <fmt/format.h>

#include "common/base/limits.h"
#include "common/map/area.h"
#include "proto/wire/basics.pb.h"

namespace vedette {

/// These functions number and name the areas of a grid of any size. Ask a `Layout` instead, unless
/// there is no map yet.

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

/// Returns "A", "Z", "AA" or the like.
std::string column_name(int column);
/// Returns a name such as "C5", or "?" for a value that names no area.
std::string area_name(Area area);
/// Accepts any letter case. Returns nothing unless the area could be on the largest map.
std::optional<Area> parse_area(std::string_view text);

/// Splits a number such as "0203" into its halves. A spreadsheet may have dropped its leading zero.
std::optional<std::pair<int, int>> parse_printed_number(std::string_view text);

}  // namespace vedette
