#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/terms/sides.h"

namespace vedette::scenario {

/// What a column of an army's spreadsheet can hold.
enum Column : std::uint8_t {
  kFormation,
  kUnit,
  kSp,
  kType,
  kQuality,
  kAt,
  kCommander,
  kSide,
  kCommand,
  kArrives
};

inline constexpr std::array kColumns{kFormation, kUnit,      kSp,   kType,    kQuality,
                                     kAt,        kCommander, kSide, kCommand, kArrives};
/// As "columns" has them, in the same order.
inline constexpr std::array<std::string_view, kColumns.size()> kColumnKeys{
    "formation", "unit", "sp", "type", "quality", "at", "commander", "side", "command", "arrives"};

template <typename T>
using PerColumn = std::array<T, kColumns.size()>;

/// What a scenario says of how its spreadsheet is to be read.
struct SheetOptions {
  Side side = wire::RED;
  PerSide<std::string> side_names{};
  /// Headings that the scenario has matched. An empty one says that there is no such column.
  PerColumn<std::optional<std::string>> headings{};
  /// If strengths are in men.
  std::optional<int> men_per_sp{};
  /// Without them, a column headed Command may mean anything.
  bool has_commands = false;
  bool has_calendar = false;
};

}  // namespace vedette::scenario
