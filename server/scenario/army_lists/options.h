#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "common/base/words.h"
#include "common/protocol/sides.h"

namespace vedette::scenario {

/// The role that a column can have in an army list.
enum ColumnRole : std::uint8_t {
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

inline constexpr std::array kColumnRoles{kFormation, kUnit,      kSp,   kType,    kQuality,
                                         kAt,        kCommander, kSide, kCommand, kArrives};
/// These are the roles' keys under a scenario's "columns", in the same order.
inline constexpr std::array<std::string_view, kColumnRoles.size()> kRoleKeys{
    "formation", "unit", "sp", "type", "quality", "at", "commander", "side", "command", "arrives"};

template <typename T>
using PerRole = std::array<T, kColumnRoles.size()>;

/// The options by which a scenario says how its army list is to be read.
struct ArmyListOptions {
  Side side = wire::RED;
  Sides sides = kColours;
  PerSide<std::string> side_names{};
  /// This is true if the sides are Red and Black, and so also go by those words.
  bool has_colours = true;
  /// The scenario names these headings. An empty one says that there is no such column.
  PerRole<std::optional<std::string>> headings{};
  /// The figures under these headings are added to those under `headings[kSp]`.
  Strings more_strengths{};
  /// This is set if the list gives strengths in men.
  std::optional<int> men_per_sp{};
  /// This picks one of the figures in a cell such as 5-4-3, counting from 1.
  std::optional<int> sp_figure{};
  /// This lets any number of rows have no strength, and leaves them out.
  bool skip_no_strength = false;
  /// These sheets of a workbook are read. If there are none, the army's sheet is looked for.
  Strings sheets{};
  /// These entries in the column of sides are this side's. If there are none, its name is.
  Strings armies{};
  std::string encoding{};
  /// This is true if the side has commands. Without them, a column headed Command may mean
  /// anything.
  bool has_commands = false;
  bool has_calendar = false;

  /// Lists every heading that is given for strengths.
  Strings strength_headings() const;
  void set_strength_headings(const Strings& all);
};

/// Gives the options the sides of the setting.
void name_sides(ArmyListOptions& options, const wire::Setting& setting);

/// Writes one name, or a list of several, as a scenario would have it.
std::string toml_names(const Strings& names);
/// Writes the options that say how to read the columns, as one line of a scenario for each key.
Strings column_settings(const ArmyListOptions& options);

}  // namespace vedette::scenario
