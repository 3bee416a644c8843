#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "server/scenario/army_lists/options.h"
#include "server/scenario/spreadsheets/spreadsheet.h"

namespace vedette::scenario {

/// The table in a spreadsheet, and what each of its columns is taken for.
struct SheetTable {
  SheetRow headings{1, {}};
  PerColumn<std::optional<std::size_t>> places{};
  /// These columns are added up. The first of them is `places[kSp]`.
  std::vector<std::size_t> strengths{};
  /// The first so many columns are not in the file. They were made from its section rows.
  std::size_t outline_levels = 0;
  /// These rows stand above the headings.
  std::vector<SheetRow> titles{};
  /// Those below the headings.
  SheetRows body{};
  /// These lines of a typed list each stand for more than one unit.
  std::vector<int> crowded_lines{};

  /// Whether it has the three columns that an army needs.
  bool is_usable() const { return places[kFormation] && places[kUnit] && places[kSp]; }
  bool reads(std::size_t place) const;
  /// Gives an empty text if the table has no such column.
  std::string heading_of(Column column) const;
  Strings strength_headings() const;
  /// Lists the columns of the levels above the units from the top down, with the formations'.
  std::vector<std::size_t> levels() const;
};

/// Gives an empty text if the row has no such cell.
const std::string& cell_of(const SheetRow& row, std::optional<std::size_t> place);

/// Works out what each of the table's columns holds, from its headings.
void match_headings(SheetTable& table, const SheetOptions& options);
/// Does the same for a row that may be one of headings.
SheetTable table_headed_by(const SheetRow& row, const SheetOptions& options);
bool is_same_heading(std::string_view one, std::string_view other);
/// Whether the heading could be over a number of men as well as over SP.
bool may_count_men(std::string_view heading);

}  // namespace vedette::scenario
