#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/scenario/army_lists/options.h"
#include "server/scenario/spreadsheets/sheet_rows.h"

namespace vedette::scenario {

/// The table in an army list: its headings, its rows, and the role of each column.
struct ArmyListTable {
  SheetRow headings{1, {}};
  /// This gives the index of the column that has each role, if any has.
  PerRole<std::optional<std::size_t>> columns{};
  /// These columns are added up. The first of them is `columns[kSp]`.
  std::vector<std::size_t> strengths{};
  /// This many columns at the left are not in the file. They were made from its section rows.
  std::size_t outline_levels = 0;
  /// These rows stand above the headings.
  std::vector<SheetRow> titles{};
  /// These rows stand below the headings.
  SheetRows body{};
  /// These lines of a typed list each stand for more than one unit.
  std::vector<int> multi_unit_lines{};

  /// Returns true if the table has the three columns that an army needs.
  bool is_usable() const { return columns[kFormation] && columns[kUnit] && columns[kSp]; }
  /// Returns true if the column has a role.
  bool has_role(std::size_t column) const;
  /// Returns an empty text if the table has no such column.
  std::string heading_of(ColumnRole role) const;
  Strings strength_headings() const;
  /// Lists the columns of the levels above the units from the top down, with the formations'.
  std::vector<std::size_t> levels() const;
};

/// Returns an empty text if the row has no such cell.
const std::string& cell_of(const SheetRow& row, std::optional<std::size_t> column);

/// Returns each of the table's columns its role, from its heading.
void match_headings(ArmyListTable& table, const ArmyListOptions& options);
/// Returns a table with no body, whose columns have the roles that this row would give them as
/// headings.
ArmyListTable table_headed_by(const SheetRow& row, const ArmyListOptions& options);
/// Returns the name of a column that has no heading, such as "Column C".
std::string default_heading(std::size_t column);
bool is_same_heading(std::string_view one, std::string_view other);
/// Returns true if the heading could be over a number of men as well as over SP.
bool may_count_men(std::string_view heading);

}  // namespace vedette::scenario
