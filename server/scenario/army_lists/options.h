#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/words.h"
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
  /// The figures under these headings are added to those under `headings[kSp]`.
  Strings more_strengths{};
  /// If strengths are in men.
  std::optional<int> men_per_sp{};
  /// This picks one of the figures in a cell such as 5-4-3, counting from 1.
  std::optional<int> sp_figure{};
  /// Any number of rows may then have no strength, and are left out.
  bool skip_no_strength = false;
  /// These sheets of a workbook are read. If there are none, the army's sheet is looked for.
  Strings sheets{};
  /// These entries in the column of sides are this side's. If there are none, its name is.
  Strings armies{};
  std::string encoding{};
  /// Without them, a column headed Command may mean anything.
  bool has_commands = false;
  bool has_calendar = false;

  /// Lists every heading that is given for strengths.
  Strings strength_headings() const;
  void set_strength_headings(const Strings& all);
};

/// Writes one name, or a list of several, as a scenario would have it.
std::string toml_names(const Strings& names);
/// Writes the options that say how to read the columns, as one line of a scenario for each key.
Strings column_settings(const SheetOptions& options);

}  // namespace vedette::scenario
