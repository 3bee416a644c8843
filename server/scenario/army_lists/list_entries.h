#pragma once

#include <optional>
#include <string>
#include <vector>

#include "server/scenario/army_lists/headings.h"
#include "server/scenario/army_lists/list_diagnostics.h"

namespace vedette::scenario {

/// One row of an army list, with its cells arranged by their columns' roles.
struct ArmyListEntry {
  int line = 0;
  /// A cell is empty where the table has no such column, or where it holds a dash.
  PerRole<std::string> cells{};
  /// These are the names that it comes under, one for each of the table's levels.
  Strings path{};
  /// This is the lowest level that the row names, if it is the first row under that name.
  std::optional<std::size_t> opens{};
  /// These are the names above its formation, with commas between.
  std::string parent{};
  const SheetRow* row = nullptr;
  /// The SP are 0 for a general. They are absent until strengths are read, or if this one cannot
  /// be.
  std::optional<int> sp{};
};

/// Reports what is wrong with the headings, and which are ignored. Returns false if no row can be
/// read.
bool check_headings(const ArmyListTable& table, const ArmyListOptions& options,
                    ArmyListDiagnostics& diagnostics);
/// Returns an entry for each row. The entries point into the table.
std::vector<ArmyListEntry> entries_in(const ArmyListTable& table, const ArmyListOptions& options);
/// Returns the index of the formations' level in each entry's path.
std::size_t formation_level(const ArmyListTable& table);

}  // namespace vedette::scenario
