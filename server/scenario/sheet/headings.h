#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "server/scenario/files/spreadsheet.h"
#include "server/scenario/sheet/options.h"

namespace vedette::scenario {

/// The table in a spreadsheet, and what each of its columns is taken for.
struct SheetTable {
  SheetRow headings{1, {}};
  PerColumn<std::optional<std::size_t>> places{};
  /// A level above the formations, such as Corps, which is not otherwise used.
  std::optional<std::size_t> parent{};
  /// Those below the headings.
  SheetRows body{};

  /// Whether it has the three columns that an army needs.
  bool is_usable() const { return places[kFormation] && places[kUnit] && places[kSp]; }
};

/// With whichever separator and row of headings come nearest to an army's.
SheetTable find_table(std::string_view text, const SheetOptions& options);
/// The same for one row, with no body.
SheetTable match_headings(const SheetRow& row, const SheetOptions& options);
/// Whether the heading could be over a number of men as well as over SP.
bool may_count_men(std::string_view heading);
/// Such as Corps or Brigade.
bool is_level(std::string_view word);

}  // namespace vedette::scenario
