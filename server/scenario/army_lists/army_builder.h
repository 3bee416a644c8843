#pragma once

#include <string>
#include <vector>

#include "proto/wire/basics.pb.h"
#include "server/scenario/army_lists/list_entries.h"

namespace vedette::scenario {

/// One thing that an army list says of a whole formation, such as its area. The text is empty if no
/// row says it.
struct ListedDetail {
  std::string text{};
  int line = 0;
};

/// A formation as an army list gives it, before it is put on a map.
struct ListedFormation {
  wire::Troops troops{};
  /// This is the file, with the sheet if it is a workbook.
  std::string file{};
  /// This is the first line that names the formation.
  int line = 0;
  ListedDetail at{};
  ListedDetail command{};
  ListedDetail arrives{};
};

/// Reads one side's formations from a table that has been cleaned.
std::vector<ListedFormation> read_army(const ArmyListTable& table, const ArmyListOptions& options,
                                       ArmyListDiagnostics& diagnostics);

}  // namespace vedette::scenario
