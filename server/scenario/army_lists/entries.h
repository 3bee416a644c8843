#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/scenario/army_lists/headings.h"
#include "server/scenario/army_lists/list_diagnostics.h"

namespace vedette::scenario {

/// A row of an army's table, by what its cells mean.
struct SheetEntry {
  int line = 0;
  /// Empty where the table has no such column, or the cell is a dash.
  PerColumn<std::string> cells{};
  /// These are the names that it comes under, one for each of the table's levels.
  Strings path{};
  /// This is the lowest level that the row names, if it is the first row under that name.
  std::optional<std::size_t> opens{};
  /// These are the names above its formation, with commas between.
  std::string parent{};
  const SheetRow* row = nullptr;
  /// It is 0 for a general, and absent until strengths are read, or if this one cannot be.
  std::optional<int> sp{};
};

/// Says what is wrong with the headings, and which are ignored. False if no row can be read.
bool review_headings(const SheetTable& table, const SheetOptions& options,
                     ListDiagnostics& diagnostics);
/// The entries point into the table.
std::vector<SheetEntry> entries_in(const SheetTable& table, const SheetOptions& options);
/// Gives the index of the formations' level in each entry's path.
std::size_t formation_level(const SheetTable& table);

}  // namespace vedette::scenario
